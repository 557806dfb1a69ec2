package dev.ballast.component;

import dev.ballast.backend.Capability;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The keys of a {@link Joint} of the kind {@code sixDof}: a limit and a drive for each axis, as in glTF's physics. */
public final class SixDof {
    public static final Property<Interval> LINEAR_X =
            limit(JointAxis.LINEAR_X, "linearX", "How far body 2 may slide along the joint's axis.");
    public static final Property<Interval> LINEAR_Y =
            limit(JointAxis.LINEAR_Y, "linearY", "How far body 2 may slide along the joint's Y.");
    public static final Property<Interval> LINEAR_Z =
            limit(JointAxis.LINEAR_Z, "linearZ", "How far body 2 may slide along the joint's Z.");
    public static final Property<Interval> ANGULAR_X =
            limit(JointAxis.ANGULAR_X, "angularX", "How far body 2 may twist about the joint's axis.");
    public static final Property<Interval> ANGULAR_Y = limit(
            JointAxis.ANGULAR_Y,
            "angularY",
            "How far body 2 may swing about the joint's Y. With the limit about Z, this makes an oval cone.");
    public static final Property<Interval> ANGULAR_Z = limit(
            JointAxis.ANGULAR_Z,
            "angularZ",
            "How far body 2 may swing about the joint's Z. With the limit about Y, this makes an oval cone.");

    public static final Drives LINEAR_DRIVES =
            new Drives("linear", Unit.METRES, Unit.METRES_PER_SECOND, "N", "N/m", "N·s/m");
    public static final Drives ANGULAR_DRIVES =
            new Drives("angular", Unit.DEGREES, Unit.DEGREES_PER_SECOND, "N·m", "N·m/rad", "N·m·s/rad");

    private SixDof() {}

    /** Returns the key of one axis's limit. */
    public static Property<Interval> limit(JointAxis axis) {
        return switch (axis) {
            case LINEAR_X -> LINEAR_X;
            case LINEAR_Y -> LINEAR_Y;
            case LINEAR_Z -> LINEAR_Z;
            case ANGULAR_X -> ANGULAR_X;
            case ANGULAR_Y -> ANGULAR_Y;
            case ANGULAR_Z -> ANGULAR_Z;
        };
    }

    static Stream<Property<?>> properties() {
        return Stream.concat(
                Stream.of(JointAxis.values()).map(SixDof::limit),
                Stream.of(LINEAR_DRIVES, ANGULAR_DRIVES).flatMap(Drives::properties));
    }

    private static <T> Property.Builder<T> key(String key, ValueType<T> type, T start) {
        return Property.of("joint", key, type, start).when(joint -> joint.get(Joint.KIND) == JointKind.SIX_DOF);
    }

    private static Property<Interval> limit(JointAxis axis, String key, String help) {
        return key(key, ValueType.INTERVAL, new Interval(0, 0))
                .label(Spelling.label(key.substring(0, key.length() - 1)) + " " + key.charAt(key.length() - 1))
                .unit(axis.isAngular() ? Unit.DEGREES : Unit.METRES)
                .range(-1e7, 1e7)
                .whenIn((joint, dimension) -> axis.existsIn(dimension))
                .whenLeftOut("Free")
                .help(help + " Two equal numbers lock it.");
    }

    /** The drives of three axes. Each pushes with stiffness × (target − position) + damping × (speed − velocity). */
    public static final class Drives {
        private final String sort;
        private final Property<Vector3dc> maxForce;
        private final Property<Vector3dc> speed;
        private final Property<Vector3dc> target;
        private final Property<Vector3dc> stiffness;
        private final Property<Vector3dc> damping;

        private Drives(String sort, Unit position, Unit velocity, String force, String spring, String damper) {
            this.sort = sort;
            maxForce = perAxis(sort + "MaxForce")
                    .unit(Unit.of(force))
                    .range(0, 1e15)
                    .needs(Capability.JOINT_MOTORS)
                    .help("The most that each axis's drive may push with; 0 is no drive.");
            speed = driven(sort + "Speed")
                    .unit(velocity)
                    .range(-1e5, 1e5)
                    .help(
                            "The speed that each drive aims at. With no stiffness and no damping, it holds that speed exactly.");
            target = driven(sort + "Target")
                    .unit(position)
                    .range(-1e7, 1e7)
                    .help("The position that each drive's stiffness pulls toward.");
            stiffness = driven(sort + "Stiffness")
                    .unit(Unit.of(spring))
                    .range(0, 1e12)
                    .help("How hard each drive pulls toward its target.");
            damping = driven(sort + "Damping")
                    .unit(Unit.of(damper))
                    .range(0, 1e12)
                    .help("How hard each drive pulls toward its speed.");
        }

        public Property<Vector3dc> maxForce() {
            return maxForce;
        }

        public Property<Vector3dc> speed() {
            return speed;
        }

        public Property<Vector3dc> target() {
            return target;
        }

        public Property<Vector3dc> stiffness() {
            return stiffness;
        }

        public Property<Vector3dc> damping() {
            return damping;
        }

        private Property.Builder<Vector3dc> perAxis(String key) {
            Property.Builder<Vector3dc> builder = key(key, ValueType.VECTOR, new Vector3d());
            return sort.equals("angular") ? builder.aboutZ() : builder.inPlane();
        }

        private Property.Builder<Vector3dc> driven(String key) {
            return perAxis(key).when(joint -> joint.get(maxForce).lengthSquared() > 0);
        }

        private Stream<Property<?>> properties() {
            return Stream.of(maxForce, speed, target, stiffness, damping);
        }
    }
}
