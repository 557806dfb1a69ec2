package dev.ballast.component;

import dev.ballast.backend.Capability;
import dev.ballast.backend.JointKind;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Ties two bodies together, or one to the fixed world. A joint is an entity of its own. */
public final class Joint {
    private static final String NAME = "joint";
    private static final double FARTHEST = 1e7;
    private static final double STRONGEST = Double.MAX_VALUE;

    public static final Property<JointKind> KIND = Property.of(
                    NAME, "kind", ValueType.choice(JointKind.class), JointKind.FIXED)
            .help(
                    "Fixed welds, a ball joint (spherical) turns every way, a hinge (revolute) about its axis, a slider (prismatic) moves along it, distance is a rod or a rope, and six-axis (sixDof) sets each axis apart.");
    public static final Property<String> BODY1 = Property.of(NAME, "body1", ValueType.ENTITY, "")
            .whenLeftOut("The fixed world")
            .help("The entity that holds the joint, such as a door's frame.");
    public static final Property<String> BODY2 = Property.of(NAME, "body2", ValueType.ENTITY, "")
            .help("The entity that hangs from the joint, such as the door.");
    public static final Property<Vector3dc> ANCHOR1 = Property.of(NAME, "anchor1", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-FARTHEST, FARTHEST)
            .whenLeftOut("At this entity")
            .inPlane()
            .help("Where the joint is attached, in the space of body 1, or of this entity when there is no body 1.");
    public static final Property<Vector3dc> ANCHOR2 = Property.of(NAME, "anchor2", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-FARTHEST, FARTHEST)
            .whenLeftOut("As placed")
            .inPlane()
            .help(
                    "Where the joint is attached, in the space of body 2. Left out, it is at anchor 1, or for a distance joint at body 2's origin.");
    public static final Property<Vector3dc> AXIS = Property.of(NAME, "axis", ValueType.VECTOR, new Vector3d(1, 0, 0))
            .range(-FARTHEST, FARTHEST)
            .when(kindIs(JointKind.FIXED, JointKind.DISTANCE).negate())
            .whenIn((joint, dimension) -> dimension == Dimension.THREE_D || joint.get(KIND) != JointKind.REVOLUTE)
            .axes((joint, dimension) ->
                    new Axes(true, true, dimension == Dimension.THREE_D || joint.get(KIND) != JointKind.PRISMATIC))
            .help("The direction that the joint turns about or slides along, in this entity's space.");
    public static final Property<Interval> LIMITS = Property.of(NAME, "limits", ValueType.INTERVAL, new Interval(0, 1))
            .unit(byKind(Unit.METRES, Unit.DEGREES))
            .range(-FARTHEST, FARTHEST)
            .when(kindIs(JointKind.REVOLUTE, JointKind.PRISMATIC, JointKind.DISTANCE))
            .whenLeftOut("None")
            .needs(Capability.JOINT_LIMITS)
            .help(
                    "The least and the greatest angle, travel or distance. A distance joint with no limits and no motor keeps its length.");
    public static final Property<Vector2dc> SWING_LIMIT = Property.of(
                    NAME, "swingLimit", ValueType.ONE_OR_TWO, new Vector2d(45))
            .unit(Unit.DEGREES)
            .range(0, 180)
            .when(kindIs(JointKind.SPHERICAL))
            .whenLeftOut("None")
            .needs(Capability.JOINT_LIMITS)
            .help("The half-angle of the cone that the axis stays in. Two different angles make it oval.");
    public static final Property<Interval> TWIST_LIMITS = Property.of(
                    NAME, "twistLimits", ValueType.INTERVAL, new Interval(-45, 45))
            .unit(Unit.DEGREES)
            .range(-360, 360)
            .when(kindIs(JointKind.SPHERICAL))
            .whenLeftOut("None")
            .needs(Capability.JOINT_LIMITS)
            .help("The least and the greatest turn about the axis.");
    public static final Property<Quaterniondc> REST_ROTATION = Property.of(
                    NAME, "restRotation", ValueType.ROTATION, new Quaterniond())
            .unit(Unit.DEGREES)
            .when(kindIs(JointKind.DISTANCE).negate())
            .whenLeftOut("As placed")
            .aboutZ()
            .help("The rotation of body 2, in the space of body 1, at which the joint's angle is zero.");
    public static final Property<Double> MOTOR_MAX_FORCE = Property.of(NAME, "motorMaxForce", ValueType.NUMBER, 0.0)
            .label("Motor force")
            .unit(byKind(Unit.of("N"), Unit.of("N·m")))
            .range(0, STRONGEST)
            .when(Joint::takesMotor)
            .needs(Capability.JOINT_MOTORS)
            .help("The most that the motor may push or turn with. At 0 there is no motor.");
    public static final Property<Double> MOTOR_SPEED = Property.of(NAME, "motorSpeed", ValueType.NUMBER, 0.0)
            .unit(byKind(Unit.METRES_PER_SECOND, Unit.DEGREES_PER_SECOND))
            .range(-1e5, 1e5)
            .when(Joint::hasMotor)
            .help("The speed that the motor holds. With a target it is the top speed, and 0 sets none.");
    public static final Property<Vector3dc> MOTOR_TARGET = Property.of(
                    NAME, "motorTarget", ValueType.ONE_OR_THREE, new Vector3d())
            .unit(byKind(Unit.METRES, Unit.DEGREES))
            .range(-FARTHEST, FARTHEST)
            .when(Joint::hasMotor)
            .whenLeftOut("None")
            .axes((joint, dimension) -> dimension == Dimension.THREE_D && joint.get(KIND) == JointKind.SPHERICAL
                    ? Axes.ALL
                    : new Axes(true, false, false))
            .help(
                    "The position or angle that the motor goes to. For a spherical joint it is a rotation: three angles in the joint's frame, whose X is the axis.");
    public static final Property<Double> MOTOR_STIFFNESS = Property.of(NAME, "motorStiffness", ValueType.NUMBER, 0.0)
            .unit(byKind(Unit.of("N/m"), Unit.of("N·m/rad")))
            .range(0, 1e12)
            .when(joint -> hasMotor(joint) && joint.isSet(MOTOR_TARGET))
            .help(
                    "Makes the motor a spring toward its target. At 0 it is a servo, which goes there with all its force.");
    public static final Property<Double> MOTOR_DAMPING = Property.of(NAME, "motorDamping", ValueType.NUMBER, 0.0)
            .unit(byKind(Unit.of("N·s/m"), Unit.of("N·m·s/rad")))
            .range(0, 1e12)
            .when(joint -> hasMotor(joint) && (!joint.isSet(MOTOR_TARGET) || joint.get(MOTOR_STIFFNESS) > 0))
            .help(
                    "Calms a spring. With no target, it makes the motor give under load instead of holding its speed exactly.");
    public static final Property<Double> FRICTION = Property.of(NAME, "friction", ValueType.NUMBER, 0.0)
            .unit(byKind(Unit.of("N"), Unit.of("N·m")))
            .range(0, STRONGEST)
            .when(kindIs(JointKind.FIXED).negate())
            .needs(Capability.JOINT_MOTORS)
            .help("The force or torque that it takes to move the joint at all.");
    public static final Property<Double> COMPLIANCE = Property.of(NAME, "compliance", ValueType.NUMBER, 0.0)
            .unit(byKind(Unit.of("m/N"), Unit.of("rad/(N·m)")))
            .range(0, 1e6)
            .when(kindIs(JointKind.FIXED).negate())
            .needs(Capability.JOINT_MOTORS)
            .help("Softens the limits: how far they give for each unit of load. The anchors stay pinned.");
    public static final Property<Double> BREAK_FORCE = Property.of(NAME, "breakForce", ValueType.NUMBER, 1000.0)
            .unit(Unit.of("N"))
            .range(0, Double.MAX_VALUE)
            .whenLeftOut("Unbreakable")
            .needs(Capability.JOINT_LOADS)
            .help("The force that breaks the joint. A kilogram weighs 9.81 N.");
    public static final Property<Double> BREAK_TORQUE = Property.of(NAME, "breakTorque", ValueType.NUMBER, 1000.0)
            .unit(Unit.of("N·m"))
            .range(0, Double.MAX_VALUE)
            .when(kindIs(JointKind.DISTANCE).negate())
            .whenLeftOut("Unbreakable")
            .needs(Capability.JOINT_LOADS)
            .help("The torque about the anchor that breaks the joint.");
    public static final Property<Boolean> COLLIDE_CONNECTED = Property.of(
                    NAME, "collideConnected", ValueType.BOOLEAN, false)
            .help("Lets the two bodies collide with each other.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Joint",
            "Ties two bodies together, or one to the fixed world.",
            Stream.of(
                            Stream.of(KIND, BODY1, BODY2, ANCHOR1, ANCHOR2, AXIS, LIMITS, SWING_LIMIT, TWIST_LIMITS),
                            SixDof.properties(),
                            Stream.of(
                                    REST_ROTATION,
                                    MOTOR_MAX_FORCE,
                                    MOTOR_SPEED,
                                    MOTOR_TARGET,
                                    MOTOR_STIFFNESS,
                                    MOTOR_DAMPING,
                                    FRICTION,
                                    COMPLIANCE,
                                    BREAK_FORCE,
                                    BREAK_TORQUE,
                                    COLLIDE_CONNECTED))
                    .flatMap(Function.identity())
                    .toArray(Property<?>[]::new));

    private Joint() {}

    private static Predicate<Component> kindIs(JointKind... kinds) {
        return joint -> List.of(kinds).contains(joint.get(KIND));
    }

    private static boolean takesMotor(Component joint) {
        return !kindIs(JointKind.FIXED, JointKind.SIX_DOF).test(joint);
    }

    private static boolean hasMotor(Component joint) {
        return takesMotor(joint) && joint.get(MOTOR_MAX_FORCE) > 0;
    }

    private static BiFunction<Component, Dimension, Unit> byKind(Unit linear, Unit angular) {
        return (joint, dimension) ->
                kindIs(JointKind.REVOLUTE, JointKind.SPHERICAL).test(joint) ? angular : linear;
    }
}
