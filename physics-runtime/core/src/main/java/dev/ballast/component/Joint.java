package dev.ballast.component;

import dev.ballast.backend.Capability;
import dev.ballast.backend.JointKind;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.function.Predicate;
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

    public static final Property<JointKind> KIND = Property.of(
                    NAME, "kind", ValueType.choice(JointKind.class), JointKind.FIXED)
            .help(
                    "Fixed welds, spherical is a ball and socket, revolute a hinge, prismatic a slider, distance a rod or a rope.");
    public static final Property<String> BODY1 = Property.of(NAME, "body1", ValueType.ENTITY, "")
            .whenLeftOut("The fixed world")
            .help("The entity that holds the joint, such as a door's frame.");
    public static final Property<String> BODY2 = Property.of(NAME, "body2", ValueType.ENTITY, "")
            .help("The entity that hangs from the joint, such as the door.");
    public static final Property<Vector3dc> ANCHOR1 = Property.of(NAME, "anchor1", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-FARTHEST, FARTHEST)
            .whenLeftOut("At this entity")
            .help("Where the joint is attached, in the space of body 1, or of this entity when there is no body 1.");
    public static final Property<Vector3dc> ANCHOR2 = Property.of(NAME, "anchor2", ValueType.VECTOR, new Vector3d())
            .unit(Unit.METRES)
            .range(-FARTHEST, FARTHEST)
            .whenLeftOut("As placed")
            .help(
                    "Where the joint is attached, in the space of body 2. Left out, it is at anchor 1, or for a distance joint at body 2's origin.");
    public static final Property<Vector3dc> AXIS = Property.of(NAME, "axis", ValueType.VECTOR, new Vector3d(1, 0, 0))
            .range(-FARTHEST, FARTHEST)
            .when(kindIs(JointKind.SPHERICAL, JointKind.REVOLUTE, JointKind.PRISMATIC))
            .help("The direction that the joint turns about or slides along, in this entity's space.");
    public static final Property<Interval> LIMITS = Property.of(NAME, "limits", ValueType.INTERVAL, new Interval(0, 1))
            .unit((joint, dimension) -> joint.get(KIND) == JointKind.REVOLUTE ? Unit.DEGREES : Unit.METRES)
            .range(-FARTHEST, FARTHEST)
            .when(kindIs(JointKind.REVOLUTE, JointKind.PRISMATIC, JointKind.DISTANCE))
            .whenLeftOut("None")
            .needs(Capability.JOINT_LIMITS)
            .help(
                    "The least and the greatest angle, travel or distance. A distance joint without limits keeps its length.");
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
            .help("The rotation of body 2, in the space of body 1, at which the joint's angle is zero.");
    public static final Property<Boolean> COLLIDE_CONNECTED = Property.of(
                    NAME, "collideConnected", ValueType.BOOLEAN, false)
            .help("Lets the two bodies collide with each other.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Joint",
            "Ties two bodies together, or one to the fixed world.",
            KIND,
            BODY1,
            BODY2,
            ANCHOR1,
            ANCHOR2,
            AXIS,
            LIMITS,
            SWING_LIMIT,
            TWIST_LIMITS,
            REST_ROTATION,
            COLLIDE_CONNECTED);

    private Joint() {}

    private static Predicate<Component> kindIs(JointKind... kinds) {
        return joint -> List.of(kinds).contains(joint.get(KIND));
    }
}
