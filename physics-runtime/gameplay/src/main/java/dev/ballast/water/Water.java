package dev.ballast.water;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box of water, centred on its entity, whose top is the surface. It floats, slows and carries dynamic bodies. */
public final class Water {
    private static final String NAME = "water";

    public static final Property<Vector3dc> SIZE = Property.of(NAME, "size", ValueType.EXTENT, new Vector3d(10, 2, 10))
            .unit(Unit.METRES)
            .range(1e-3, 1e6)
            .inPlane()
            .help("The full length of each side of a box that is centred on the entity. Its top is the surface.");

    public static final Property<Double> DENSITY = Property.of(NAME, "density", ValueType.NUMBER, 1000.0)
            .unit(Unit.of("kg/m³"))
            .range(0, 1e6)
            .help("A body of less density floats. Fresh water has 1000.");

    public static final Property<Double> DRAG = Property.of(NAME, "drag", ValueType.NUMBER, 2.0)
            .unit(Unit.of("1/s"))
            .range(0, 1000)
            .help("How quickly a floating body takes on the water's velocity. A denser body takes longer.");

    public static final Property<Double> ANGULAR_DRAG = Property.of(NAME, "angularDrag", ValueType.NUMBER, 2.0)
            .unit(Unit.of("1/s"))
            .range(0, 1000)
            .help("How quickly a floating body stops turning and rocking.");

    public static final Property<Vector3dc> FLOW = Property.of(NAME, "flow", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES_PER_SECOND)
            .range(-1000, 1000)
            .inPlane()
            .help("The current, along the entity's own axes.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Water",
            "Floats, slows and carries the dynamic bodies in a box.",
            SIZE,
            DENSITY,
            DRAG,
            ANGULAR_DRAG,
            FLOW);

    private Water() {}
}
