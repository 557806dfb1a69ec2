package dev.ballast.contract;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.scene.ValueType;
import dev.ballast.simulation.Command;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Makes seeded edits from the property declarations alone, so that every declared key is tried, at extremes too. */
final class RandomEdits {
    private static final List<Double> EXTREMES = List.of(0.0, -1.0, 1e-9, 1e-3, 180.0, 1e3, 1e5, 1e9, 1e30, Double.NaN);
    private static final int IDS = 14;

    private final Random random;
    private final List<ComponentType> types =
            List.of(Entity.OWN_KEYS, RigidBody.COMPONENT, Collider.COMPONENT, Joint.COMPONENT, Joint.COMPONENT);

    RandomEdits(long seed) {
        random = new Random(seed);
    }

    Scene edit(Scene scene) {
        String id = anyId();
        if (!scene.contains(id)) {
            return scene.add(newEntity(id), anyParent(scene));
        }
        ComponentType type = pick(types);
        return switch (random.nextInt(14)) {
            case 0 -> scene.remove(id);
            case 1 -> reparent(scene, id);
            case 2 -> scene.update(id, entity -> entity.withoutComponent(type.name()));
            default -> scene.update(id, entity -> withRandom(entity, pick(type.properties())));
        };
    }

    Command command() {
        Vector3d vector = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .mul(pick(List.of(0.0, 1.0, 1.0, 1e3, 1e6)));
        Pose pose = Pose.of(vector, Rotations.fromVector(vector));
        String id = anyId();
        return pick(List.of(
                Command.impulse(id, vector),
                Command.torque(id, vector),
                Command.teleport(id, pose),
                Command.moveTo(id, pose),
                Command.strip(id),
                Command.restore(id)));
    }

    private Entity newEntity(String id) {
        Entity entity = Parts.at(id, random.nextDouble(-2, 2), random.nextDouble(0, 4));
        return switch (random.nextInt(5)) {
            case 0 ->
                withRandom(
                        entity.with(Joint.BODY2, anyId()).with(Joint.BODY1, random.nextBoolean() ? anyId() : ""),
                        Joint.KIND);
            case 1 -> withRandom(entity, Collider.SHAPE);
            default -> withRandom(entity.with(RigidBody.COMPONENT), Collider.SHAPE);
        };
    }

    private Scene reparent(Scene scene, String id) {
        String parent = anyParent(scene);
        return scene.path(parent).contains(id) ? scene : scene.move(id, parent, 0);
    }

    private Entity withRandom(Entity entity, Property<?> property) {
        return random.nextInt(10) == 0
                ? entity.without(property)
                : entity.withData(property.component(), property.key(), data(property.type()));
    }

    private Object data(ValueType<?> type) {
        return switch (type.kind()) {
            case NUMBER, ONE_OR_TWO, ONE_OR_THREE -> number();
            case AXES -> List.of(random.nextBoolean(), random.nextBoolean(), random.nextBoolean());
            case INTEGER -> random.nextInt(5);
            case VECTOR, ROTATION -> List.of(number(), number(), number());
            case INTERVAL -> Stream.of(number(), number()).sorted().toList();
            case BOOLEAN -> random.nextBoolean();
            case CHOICE -> pick(type.choices());
            case ENTITY -> anyId();
            case ASSET -> pick(List.of("ground.mesh", "missing.mesh"));
            case LIST ->
                Stream.generate(() -> data(type.element().orElseThrow()))
                        .limit(pick(List.of(0, 1, 3, 3, 4, 9)))
                        .toList();
            default -> String.valueOf(random.nextInt(3));
        };
    }

    private double number() {
        return random.nextInt(8) == 0 ? pick(EXTREMES) : random.nextInt(1, 30) / 10.0;
    }

    private String anyParent(Scene scene) {
        String id = anyId();
        return scene.contains(id) && random.nextInt(3) == 0 ? id : Bench.ROOT;
    }

    private String anyId() {
        return "e" + random.nextInt(IDS);
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
