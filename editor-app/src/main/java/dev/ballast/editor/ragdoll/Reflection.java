package dev.ballast.editor.ragdoll;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.SixDof;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.scene.Entity;
import dev.ballast.scene.InvalidValueException;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Says what a bone's values are on the other side, whose frame is this one's mirrored in X. It works on file data, so 30° stays exactly 30. */
final class Reflection {
    private static final Vector3dc POINT = new Vector3d(-1, 1, 1);
    private static final Vector3dc TURN = new Vector3d(1, -1, -1);

    /** What belongs to one side alone: its place in the skeleton, its motion in the world, and what moves it. */
    private static final Set<Property<?>> ONE_SIDED = Set.of(
            Joint.BODY1,
            Joint.BODY2,
            RigidBody.TYPE,
            RigidBody.LINEAR_VELOCITY,
            RigidBody.ANGULAR_VELOCITY,
            Muscle.MODE,
            Muscle.PINNED);

    static final List<Property<?>> KEYS = Stream.of(
                    RigidBody.COMPONENT, Collider.COMPONENT, Joint.COMPONENT, Muscle.COMPONENT)
            .flatMap(type -> type.properties().stream())
            .filter(key -> !ONE_SIDED.contains(key))
            .toList();

    private final Scene scene;
    private final JointKind kind;

    /** The twin's axis may point either way. This holds where turns about it keep their sign. */
    private final boolean sameSense;

    Reflection(Scene scene, Entity before, Entity after, Entity twin) {
        this.scene = scene;
        kind = after.get(Joint.KIND);
        sameSense = before.get(Joint.AXIS).mul(TURN, new Vector3d()).dot(twin.get(Joint.AXIS)) >= 0;
    }

    /** Returns the other side's data for a key. Data that the key cannot hold is passed on as it is. */
    Object of(Property<?> key, Object data) {
        Object clean;
        try {
            clean = key.type().normalize(data);
        } catch (InvalidValueException e) {
            return data;
        }
        if (key == Collider.IGNORE) {
            return each(clean, id -> Ragdolls.twinOf(scene, id.toString()).orElse(id.toString()));
        }
        if (key == Collider.POINTS) {
            return each(clean, point -> signed(point, POINT));
        }
        return signsOf(key)
                .map(signs ->
                        key.type().kind() == ValueType.Kind.INTERVAL ? range(clean, signs.x()) : signed(clean, signs))
                .orElse(data);
    }

    private Optional<Vector3dc> signsOf(Property<?> key) {
        Vector3dc turns = sameSense ? TURN : new Vector3d(-1, 1, -1);
        Vector3dc slides = turns.negate(new Vector3d());
        Map<Property<?>, Vector3dc> signs = new HashMap<>();
        Stream.of(Collider.OFFSET, RigidBody.CENTER_OF_MASS, Joint.ANCHOR1, Joint.ANCHOR2)
                .forEach(point -> signs.put(point, POINT));
        Stream.of(Collider.ROTATION, Joint.REST_ROTATION).forEach(rotation -> signs.put(rotation, TURN));
        signs.put(Joint.AXIS, sameSense ? TURN : POINT);
        if (kind != JointKind.DISTANCE) {
            Stream.of(Joint.LIMITS, Joint.TWIST_LIMITS, Joint.MOTOR_SPEED, Joint.MOTOR_TARGET)
                    .forEach(along -> signs.put(along, kind == JointKind.PRISMATIC ? slides : turns));
        }
        Stream.of(SixDof.LINEAR_DRIVES.speed(), SixDof.LINEAR_DRIVES.target())
                .forEach(drive -> signs.put(drive, slides));
        Stream.of(SixDof.ANGULAR_DRIVES.speed(), SixDof.ANGULAR_DRIVES.target())
                .forEach(drive -> signs.put(drive, turns));
        List<Property<?>> linear = List.of(SixDof.LINEAR_X, SixDof.LINEAR_Y, SixDof.LINEAR_Z);
        List<Property<?>> angular = List.of(SixDof.ANGULAR_X, SixDof.ANGULAR_Y, SixDof.ANGULAR_Z);
        for (int axis = 0; axis < 3; axis++) {
            signs.put(linear.get(axis), new Vector3d(slides.get(axis)));
            signs.put(angular.get(axis), new Vector3d(turns.get(axis)));
        }
        return Optional.ofNullable(signs.get(key));
    }

    private static List<Object> each(Object list, UnaryOperator<Object> change) {
        return ((List<?>) list).stream().map(change).toList();
    }

    /** A lone number is an X, and a quaternion's fourth keeps its sign. */
    private static Object signed(Object data, Vector3dc signs) {
        if (!(data instanceof List<?> numbers)) {
            return times(data, signs.x());
        }
        return IntStream.range(0, numbers.size())
                .mapToObj(i -> times(numbers.get(i), i < 3 ? signs.get(i) : 1))
                .toList();
    }

    private static Object range(Object data, double sign) {
        List<?> ends = (List<?>) data;
        return sign > 0 ? ends : List.of(times(ends.get(1), sign), times(ends.get(0), sign));
    }

    private static double times(Object number, double sign) {
        // Adding zero turns -0 into 0.
        return ((Number) number).doubleValue() * sign + 0.0;
    }
}
