package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Scenes to compare: a floor whose top is at 0, and things on it. */
public final class Yard {
    public static final double DROP = 2;

    /** After n steps the ball has fallen g·dt²·n(n+1)/2. It bounces in the first step that finds it at the floor. */
    public static final long BOUNCE_STEP = 1 + (long) Math.ceil((Math.sqrt(1 + 8 * DROP * 3600 / 9.81) - 1) / 2);

    private Yard() {}

    public static Scene with(Dimension world, List<Entity> things) {
        Entity root = Entity.of("root");
        Scene scene = Scene.of(world == Dimension.TWO_D ? root.with(Space2d.COMPONENT) : root)
                .add(at("floor", 0, -0.5).with(Collider.SIZE, new Vector3d(60, 1, 60)), "root");
        for (Entity thing : things) {
            scene = scene.add(thing, "root");
        }
        return scene;
    }

    /** Returns a ball that bounces, a crate that rests, and more. */
    public static Scene bouncing(Entity... more) {
        Entity ball = ball("ball", 0, DROP + 0.5).with(Collider.RESTITUTION, 0.8);
        return with(
                Dimension.THREE_D,
                Stream.concat(Stream.of(box("crate", 5, 0.5), ball), Stream.of(more))
                        .toList());
    }

    public static Project on(Backend... others) {
        return Project.defaults()
                .withBackends(
                        Stream.of(others).reduce(Backends.installed().without("bullet"), Backends::with, (a, b) -> b));
    }

    static Entity box(String id, double x, double y) {
        return at(id, x, y).with(Collider.COMPONENT).with(RigidBody.MASS, 1.0);
    }

    static Entity ball(String id, double x, double y) {
        return box(id, x, y).with(Collider.SHAPE, ShapeKind.SPHERE);
    }

    static Entity at(String id, double x, double y) {
        return Entity.of(id).with(Entity.POSITION, new Vector3d(x, y, 0));
    }
}
