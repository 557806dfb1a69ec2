package dev.ballast.component;

import dev.ballast.backend.Capability;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Dimension;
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
            .onlyIn(Dimension.TWO_D, ShapeKind.POLYGON)
            .onlyIn(Dimension.TWO_D, ShapeKind.CHAIN)
            .help(
                    "A hull wraps points or a model like cling film. A mesh keeps a model's hollows, but cannot be dynamic. Polygons and chains are for 2D, where a sphere is a circle.");
    public static final Property<Vector3dc> SIZE = Property.of(NAME, "size", ValueType.EXTENT, new Vector3d(1))
            .unit(Unit.METRES)
            .range(0, LARGEST)
            .when(shapeIs(ShapeKind.BOX, ShapeKind.HEIGHTFIELD))
            .inPlane()
            .help("The full length of each side. A heightfield's Y multiplies its heights.");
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
            .when(shapeIs(ShapeKind.HULL)
                    .and(collider -> collider.get(MESH).isEmpty())
                    .or(shapeIs(ShapeKind.POLYGON, ShapeKind.CHAIN)))
            .inPlane()
            .example((collider, dimension) -> ExampleShapes.points(collider.get(SHAPE), dimension))
            .help("The points that a hull wraps, a polygon's outline, which may be concave, or the line of a chain.");
    public static final Property<Boolean> LOOP = Property.of(NAME, "loop", ValueType.BOOLEAN, false)
            .when(shapeIs(ShapeKind.CHAIN))
            .help("Joins the chain's last point to its first.");
    public static final Property<List<List<Double>>> HEIGHTS = Property.of(
                    NAME, "heights", ValueType.listOf(ValueType.listOf(ValueType.NUMBER)), List.<List<Double>>of())
            .range(-LARGEST, LARGEST)
            .when(shapeIs(ShapeKind.HEIGHTFIELD))
            .inPlane()
            .example((collider, dimension) -> ExampleShapes.heights(dimension))
            .help(
                    "Rows of heights, evenly spread over the size: X runs along a row, and Z from the first row to the last. 2D uses the first.");
    public static final Property<Vector3dc> OFFSET = Property.of(NAME, "offset", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-LARGEST, LARGEST)
            .inPlane()
            .help("Moves the shape away from the entity's origin.");
    public static final Property<Quaterniondc> ROTATION = Property.of(
                    NAME, "rotation", ValueType.ROTATION, new Quaterniond())
            .unit(Unit.DEGREES)
            .aboutZ()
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

    public static final Property<Boolean> SENSOR = Property.of(NAME, "sensor", ValueType.BOOLEAN, false)
            .help("Makes it a trigger: it blocks nothing and has no mass, and tells when something enters or leaves.");
    public static final Property<List<String>> LAYERS = Property.of(
                    NAME, "layers", ValueType.listOf(ValueType.LAYER), List.of("0"))
            .needs(Capability.LAYERS)
            .help(
                    "The layers that it is on. Two colliders touch only if each is on a layer that the other collides with.");
    public static final Property<List<String>> COLLIDES_WITH = Property.of(
                    NAME, "collidesWith", ValueType.listOf(ValueType.LAYER), List.of("0"))
            .whenLeftOut("As the project allows")
            .needs(Capability.LAYERS)
            .help("The layers that it collides with, in place of the project's matrix.");
    public static final Property<List<String>> IGNORE = Property.of(
                    NAME, "ignore", ValueType.listOf(ValueType.ENTITY), List.<String>of())
            .needs(Capability.LAYERS)
            .help("Colliders, or whole bodies, that it never touches.");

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
            LOOP,
            HEIGHTS,
            OFFSET,
            ROTATION,
            FRICTION,
            RESTITUTION,
            FRICTION_COMBINE,
            RESTITUTION_COMBINE,
            SENSOR,
            LAYERS,
            COLLIDES_WITH,
            IGNORE);

    private Collider() {}

    private static Predicate<Component> shapeIs(ShapeKind... kinds) {
        return collider -> List.of(kinds).contains(collider.get(SHAPE));
    }
}
