package dev.ballast.component;

import dev.ballast.backend.Material;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gives an entity a shape that others touch. It belongs to the nearest rigid body on or above it, or is fixed scenery. */
public final class Collider {
    private static final String NAME = "collider";
    private static final double SMALLEST = 1e-6;
    private static final double LARGEST = 1e7;

    public static final Property<ShapeKind> SHAPE = Property.of(
                    NAME, "shape", ValueType.choice(ShapeKind.class), ShapeKind.BOX)
            .help(
                    "A hull wraps points or a model like cling film. A mesh keeps a model's hollows, but cannot be dynamic.");
    public static final Property<Vector3dc> SIZE = Property.of(NAME, "size", ValueType.EXTENT, new Vector3d(1))
            .unit(Unit.METRES)
            .range(SMALLEST, LARGEST)
            .when(shapeIs(ShapeKind.BOX))
            .help("The full length of each side.");
    public static final Property<Double> RADIUS = Property.of(NAME, "radius", ValueType.NUMBER, 0.5)
            .unit(Unit.METRES)
            .range(SMALLEST, LARGEST)
            .when(shapeIs(ShapeKind.SPHERE, ShapeKind.CAPSULE, ShapeKind.CYLINDER))
            .help("Half the width.");
    public static final Property<Double> HEIGHT = Property.of(NAME, "height", ValueType.NUMBER, 2.0)
            .unit(Unit.METRES)
            .range(SMALLEST, LARGEST)
            .when(shapeIs(ShapeKind.CAPSULE, ShapeKind.CYLINDER))
            .help("The full height along Y, a capsule's round ends included.");
    public static final Property<String> MESH = Property.of(NAME, "mesh", ValueType.asset("mesh"), "")
            .when(shapeIs(ShapeKind.HULL, ShapeKind.MESH))
            .help("A model file in the project.");
    public static final Property<List<Vector3dc>> POINTS = Property.of(
                    NAME, "points", ValueType.listOf(ValueType.VECTOR), List.of())
            .unit(Unit.METRES)
            .range(-LARGEST, LARGEST)
            .when(shapeIs(ShapeKind.HULL))
            .when(collider -> collider.get(MESH).isEmpty())
            .help("The points that the hull wraps.");
    public static final Property<Vector3dc> OFFSET = Property.of(NAME, "offset", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-LARGEST, LARGEST)
            .help("Moves the shape away from the entity's origin.");
    public static final Property<Quaterniondc> ROTATION = Property.of(
                    NAME, "rotation", ValueType.ROTATION, new Quaterniond())
            .unit(Unit.DEGREES)
            .help("Turns the shape within the entity.");
    public static final Property<Double> FRICTION = Property.of(NAME, "friction", ValueType.NUMBER, 0.5)
            .range(0, 100)
            .help("How well the surface grips: 0 is perfectly slippery, wood is about 0.5 and rubber 1.");
    public static final Property<Double> RESTITUTION = Property.of(NAME, "restitution", ValueType.NUMBER, 0.0)
            .range(0, 1)
            .help("Bounciness: the share of its speed that a body keeps in a bounce.");
    public static final Property<Material.Combine> FRICTION_COMBINE = Property.of(
                    NAME, "frictionCombine", ValueType.choice(Material.Combine.class), Material.Combine.AVERAGE)
            .whenLeftOut("Geometric mean")
            .help("How two colliders' frictions combine. Where both name a rule, the earlier in this list wins.");
    public static final Property<Material.Combine> RESTITUTION_COMBINE = Property.of(
                    NAME, "restitutionCombine", ValueType.choice(Material.Combine.class), Material.Combine.AVERAGE)
            .whenLeftOut("The bouncier")
            .help("How two colliders' restitutions combine. Where both name a rule, the earlier in this list wins.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Collider",
            "A shape that others touch. Without a rigid body on or above its entity, it is fixed scenery.",
            SHAPE,
            SIZE,
            RADIUS,
            HEIGHT,
            MESH,
            POINTS,
            OFFSET,
            ROTATION,
            FRICTION,
            RESTITUTION,
            FRICTION_COMBINE,
            RESTITUTION_COMBINE);

    private Collider() {}

    private static Predicate<Component> shapeIs(ShapeKind... kinds) {
        return collider -> List.of(kinds).contains(collider.get(SHAPE));
    }
}
