package dev.ballast.editor.edit;

import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector3dc;

/** The balls that are fired at a running scene. They belong to that run, and are never kept. */
public final class Shots {
    private static final String PREFIX = "shot-";

    private static final String GROUP = PREFIX + "group";
    private static final int MOST = 20;
    private static final double DENSITY = 2000;
    private static final int ORANGE = 0xff8a3d;

    private Shots() {}
    /** Tells whether an entity is a fired ball, or the group that holds them. */
    public static boolean isShot(String id) {
        return id.startsWith(PREFIX);
    }

    public static double radiusOf(double mass) {
        return Math.rint(1000 * Math.cbrt(3 * mass / (4 * Math.PI * DENSITY))) / 1000;
    }

    /** Returns the scene with one more ball, and without the oldest if there are too many. Its number is the first free one from {@code least}. */
    public static Scene fire(Scene scene, int least, Dimension world, Vector3dc from, Vector3dc velocity, double mass) {
        int number = least;
        while (scene.contains(PREFIX + number)) {
            number++;
        }
        Entity ball = Parts.sphere(Entity.of(PREFIX + number), radiusOf(mass))
                .with(Entity.NAME, "Shot " + number)
                .with(Entity.POSITION, from)
                .with(RigidBody.MASS, mass)
                .with(RigidBody.CCD, true)
                .with(RigidBody.LINEAR_VELOCITY, velocity)
                .with(RigidBody.ANGULAR_DAMPING, 1.0)
                .with(Visual.COLOR, ORANGE);
        Scene armed = scene.contains(GROUP) ? scene : scene.add(Entity.of(GROUP).with(Entity.NAME, "Shots"));
        List<String> earlier =
                armed.children(GROUP).stream().filter(Shots::isShot).toList();
        for (String old : earlier.subList(0, Math.max(0, earlier.size() + 1 - MOST))) {
            armed = armed.remove(old);
        }
        // Each 2D ball is a space of its own, so that one group serves both worlds.
        return armed.add(world == Dimension.TWO_D ? ball.with(Space2d.COMPONENT) : ball, GROUP);
    }
}
