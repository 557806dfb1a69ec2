package dev.ballast.component;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.Capability;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes an entity, with the colliders on and below it, move as one body. */
public final class RigidBody {
    private static final String NAME = "rigidBody";

    public static final Property<BodyType> TYPE = Property.of(
                    NAME, "type", ValueType.choice(BodyType.class), BodyType.DYNAMIC)
            .help(
                    "A dynamic body is moved by physics, a kinematic one by its own velocity alone, a static one not at all.");
    public static final Property<Double> MASS = Property.of(NAME, "mass", ValueType.NUMBER, 1.0)
            .unit(Unit.KILOGRAMS)
            .range(1e-6, 1e9)
            .when(body -> isDynamic(body) && !body.isSet(RigidBody.DENSITY))
            .help("The whole body's mass, shared by volume among its solid colliders. Scale does not change it.");
    public static final Property<Double> DENSITY = Property.of(NAME, "density", ValueType.NUMBER, 1000.0)
            .unit((body, dimension) -> Unit.of(dimension == Dimension.TWO_D ? "kg/m²" : "kg/m³"))
            .range(1e-6, 1e9)
            .when(RigidBody::isDynamic)
            .whenLeftOut("Use the mass")
            .help("Gives the mass from the size of the solid colliders. Water is 1000, wood about 600, steel 7800.");
    public static final Property<Double> GRAVITY_SCALE = Property.of(NAME, "gravityScale", ValueType.NUMBER, 1.0)
            .range(-1000, 1000)
            .when(RigidBody::isDynamic)
            .help("Multiplies gravity for this body: 0 floats, and a negative number rises.");
    public static final Property<Double> LINEAR_DAMPING = Property.of(NAME, "linearDamping", ValueType.NUMBER, 0.0)
            .unit(Unit.of("1/s"))
            .range(0, 1000)
            .when(RigidBody::isDynamic)
            .help("Slows the body like thick air. At 1 it keeps 37% of its speed after a second.");
    public static final Property<Double> ANGULAR_DAMPING = Property.of(NAME, "angularDamping", ValueType.NUMBER, 0.05)
            .unit(Unit.of("1/s"))
            .range(0, 1000)
            .when(RigidBody::isDynamic)
            .help("Slows the body's spin. At 1 it keeps 37% of it after a second.");
    public static final Property<Axes> LOCK_POSITION = Property.of(NAME, "lockPosition", ValueType.AXES, Axes.NONE)
            .when(RigidBody::isDynamic)
            .needs(Capability.AXIS_LOCKS)
            .inPlane()
            .help("The world axes that the body cannot move along.");
    public static final Property<Axes> LOCK_ROTATION = Property.of(NAME, "lockRotation", ValueType.AXES, Axes.NONE)
            .when(RigidBody::isDynamic)
            .needs(Capability.AXIS_LOCKS)
            .aboutZ()
            .help("The world axes that the body cannot turn about.");
    public static final Property<Boolean> CCD = Property.of(NAME, "ccd", ValueType.BOOLEAN, false)
            .label("Continuous")
            .when(RigidBody::isDynamic)
            .needs(Capability.CCD)
            .help(
                    "Continuous collision detection (CCD): keeps a small, fast body from passing through walls and sensors between two steps.");
    public static final Property<Boolean> CAN_SLEEP = Property.of(NAME, "canSleep", ValueType.BOOLEAN, true)
            .when(RigidBody::isDynamic)
            .help("Lets a body at rest stop costing time until something disturbs it.");
    public static final Property<Vector3dc> LINEAR_VELOCITY = Property.of(
                    NAME, "linearVelocity", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES_PER_SECOND)
            .range(-1e5, 1e5)
            .when(RigidBody::moves)
            .inPlane()
            .help("The velocity at the start, in world space. A kinematic body keeps it.");
    public static final Property<Vector3dc> ANGULAR_VELOCITY = Property.of(
                    NAME, "angularVelocity", ValueType.VECTOR, new Vector3d())
            .unit(Unit.DEGREES_PER_SECOND)
            .range(-1e6, 1e6)
            .when(RigidBody::moves)
            .aboutZ()
            .help("The spin at the start, about the world's axes. A kinematic body keeps it.");
    public static final Property<Vector3dc> CENTER_OF_MASS = Property.of(
                    NAME, "centerOfMass", ValueType.VECTOR, new Vector3d())
            .label("Centre of mass")
            .unit(Unit.METRES)
            .range(-1e5, 1e5)
            .when(RigidBody::isDynamic)
            .whenLeftOut("From the colliders")
            .inPlane()
            .help(
                    "The point that the body balances and spins about, in its own space. Lower it to make the body hard to tip.");
    public static final Property<Vector3dc> INERTIA = Property.of(NAME, "inertia", ValueType.EXTENT, new Vector3d(1))
            .unit(Unit.of("kg·m²"))
            .range(1e-9, 1e15)
            .when(RigidBody::isDynamic)
            .whenLeftOut("From the colliders")
            .aboutZ()
            .help("How hard the body is to spin about each of its own axes.");
    public static final Property<Quaterniondc> INERTIA_ROTATION = Property.of(
                    NAME, "inertiaRotation", ValueType.ROTATION, new Quaterniond())
            .unit(Unit.DEGREES)
            .whenIn((body, dimension) -> isDynamic(body) && body.isSet(INERTIA) && dimension == Dimension.THREE_D)
            .help("Turns the axes that the inertia is about, within the body.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Rigid Body",
            "Moves this entity, with the colliders on and below it, as one body.",
            TYPE,
            MASS,
            DENSITY,
            GRAVITY_SCALE,
            LINEAR_DAMPING,
            ANGULAR_DAMPING,
            LOCK_POSITION,
            LOCK_ROTATION,
            CCD,
            CAN_SLEEP,
            LINEAR_VELOCITY,
            ANGULAR_VELOCITY,
            CENTER_OF_MASS,
            INERTIA,
            INERTIA_ROTATION);

    private RigidBody() {}

    private static boolean isDynamic(Component body) {
        return body.get(TYPE) == BodyType.DYNAMIC;
    }

    private static boolean moves(Component body) {
        return body.get(TYPE) != BodyType.STATIC;
    }
}
