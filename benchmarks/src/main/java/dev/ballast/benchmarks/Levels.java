package dev.ballast.benchmarks;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Large scenes, as a designer might have them. */
final class Levels {
    private static final int IN_A_GROUP = 100;
    private static final double PITCH = 3;
    private static final List<Integer> COLOURS = List.of(0x7d8794, 0xcfa26b, 0x4fb3a6, 0xd9604c);

    private Levels() {}

    /** Returns groups of a hundred entities on a square: one in ten is a dynamic body, and each group has a joint. */
    static Scene mixed(int entities) {
        Scene scene = Scene.empty();
        int across = (int) Math.ceil(Math.sqrt(entities));
        for (int i = 0; i < entities; i++) {
            String group = "e" + (i - i % IN_A_GROUP);
            if (i % IN_A_GROUP == 0) {
                scene = scene.add(Entity.of(group).with(Entity.NAME, "Group " + i / IN_A_GROUP));
            } else if (i % IN_A_GROUP == IN_A_GROUP - 1) {
                scene = scene.add(
                        Entity.of("e" + i)
                                .with(Entity.POSITION, placeOf(i - 4, across))
                                .with(Joint.KIND, JointKind.REVOLUTE)
                                .with(Joint.BODY2, "e" + (i - 4)),
                        group);
            } else {
                scene = scene.add(i % 10 == 5 ? box(i, across).with(RigidBody.MASS, 2.0) : box(i, across), group);
            }
        }
        return scene;
    }

    /** Returns static boxes on a square. */
    static Scene fixed(int boxes) {
        Scene scene = Scene.empty();
        for (int i = 0; i < boxes; i++) {
            scene = scene.add(box(i, (int) Math.ceil(Math.sqrt(boxes))));
        }
        return scene;
    }

    private static Entity box(int number, int across) {
        return Entity.of("e" + number)
                .with(Entity.NAME, "Box " + number)
                .with(Entity.POSITION, placeOf(number, across))
                .with(Collider.SIZE, new Vector3d(1 + number % 3 * 0.5, 1 + number % 5 * 0.5, 2))
                .with(Visual.COLOR, COLOURS.get(number % COLOURS.size()));
    }

    private static Vector3dc placeOf(int number, int across) {
        int row = number / across;
        return new Vector3d(PITCH * (number % across), 2, PITCH * row);
    }
}
