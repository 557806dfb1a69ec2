package dev.ballast.editor.viewport.tool;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Shots;
import dev.ballast.editor.edit.Spaces;
import dev.ballast.editor.touch.Aim;
import dev.ballast.editor.viewport.camera.Ray;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Transforms;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Fires balls: from the eye at the pointer, or in a plane as a catapult does. */
final class Cannon {
    /** How far back the catapult is drawn for its full speed. */
    private static final double FULL_DRAW_PIXELS = 150;

    private static final double LEAST_DRAW_PIXELS = 8;
    /** A view with no perspective has its eye too far off to fire from. */
    private static final double PARALLEL_RANGE_METRES = 8;

    private static final double CLEARANCE_RADII = 8;
    private static final double ARC_SECONDS = 1.5;
    private static final int ARC_PIECES = 45;

    private final DoubleProperty speed;
    private final DoubleProperty mass;
    private final Toolbox.Option speeds;
    private final Toolbox.Option masses;
    private final Document document;
    private final Consumer<Runnable> inPlay;
    private int fired;

    /** It hands each shot to {@code inPlay}, to be run once the scene is playing. */
    Cannon(Workspace workspace, Consumer<Runnable> inPlay) {
        this.inPlay = inPlay;
        document = workspace.document();
        speed = workspace.preferences().number("shot.speed", 20);
        mass = workspace.preferences().number("shot.mass", 100);
        speeds = menu("shot-speed", "The speed of a fired ball", speed, " m/s", List.of(20.0, 5.0, 10.0, 40.0, 80.0));
        masses = menu("shot-mass", "The mass of a fired ball", mass, " kg", List.of(100.0, 0.1, 1.0, 10.0, 1000.0));
        document.playingProperty().subscribe(() -> fired = 0);
    }

    Toolbox.Option speeds() {
        return speeds;
    }

    Toolbox.Option masses() {
        return masses;
    }

    void onChoice(Runnable listener) {
        speed.subscribe(listener);
        mass.subscribe(listener);
    }

    /** Fires at once at a 3D scene. In the 2D view, or at a 2D shape or scene, it returns the catapult to draw back. */
    Optional<Stroke> press(Pointing pointer) {
        Optional<Solid> under =
                pointer.picture().solidsAt(pointer.x(), pointer.y()).stream().findFirst();
        Optional<Double> plane = under.filter(solid -> solid.look().dimension() == Dimension.TWO_D)
                .map(solid -> solid.pose().position().z());
        List<BodyPlan> bodies = pointer.shown().blueprint().bodies();
        boolean allFlat = !bodies.isEmpty() && bodies.stream().allMatch(body -> body.dimension() == Dimension.TWO_D);
        if (plane.isEmpty() && !allFlat && !pointer.view().isFlat()) {
            fireFromEye(pointer);
            return Optional.empty();
        }
        Optional<Double> space = plane.or(() -> Spaces.forNewObject(document.scene(), document.selection())
                .map(id -> document.scene().worldPose(id).position().z()));
        return Optional.of(
                new Catapult(space.isPresent() ? Dimension.TWO_D : Dimension.THREE_D, pointer, space.orElse(0.0)));
    }

    private void fireFromEye(Pointing pointer) {
        Ray sight = pointer.ray();
        Vector3d mark = pointer.picture().ground().pointAt(pointer.x(), pointer.y());
        double range = mark.distance(sight.origin());
        // A ball that starts at the eye would fill the view.
        Vector3d from = sight.at(
                pointer.view().camera().isParallel()
                        ? range - PARALLEL_RANGE_METRES
                        : Math.min(range / 2, CLEARANCE_RADII * Shots.radiusOf(mass.get())));
        fire(Dimension.THREE_D, from, Aim.lob(mark.sub(from), speed.get(), gravityIn(pointer)));
    }

    private void fire(Dimension world, Vector3dc from, Vector3dc velocity) {
        inPlay.accept(() -> document.edit(
                "Fire a Ball",
                scene -> Shots.fire(
                        scene, ++fired, world, Transforms.tidy(from), Transforms.tidy(velocity), mass.get())));
    }

    private static Vector3dc gravityIn(Pointing pointer) {
        return pointer.shown().blueprint().settings().get(PhysicsSettings.GRAVITY);
    }

    /** The first choice takes the place of a stored value that is none of them. */
    private static Toolbox.Option menu(
            String id, String help, DoubleProperty chosen, String unit, List<Double> choices) {
        if (!choices.contains(chosen.get())) {
            chosen.set(choices.get(0));
        }
        return Toolbox.menu(
                id,
                help,
                choices.stream().sorted().map(Number.class::cast).toList(),
                value -> Data.format(value.doubleValue()) + unit,
                chosen);
    }

    private final class Catapult implements Stroke {
        private final Dimension world;
        private final Vector3dc from;
        private final Vector3d drawnTo;
        private final Vector3d velocity = new Vector3d();

        Catapult(Dimension world, Pointing pointer, double z) {
            this.world = world;
            from = pointer.picture().ground().onPlane(pointer.x(), pointer.y(), z);
            drawnTo = new Vector3d(from);
        }

        @Override
        public void drag(Pointing pointer) {
            drawnTo.set(pointer.picture().ground().onPlane(pointer.x(), pointer.y(), from.z()));
            double pixels = pointer.view().pixelsBetween(from, pointer.x(), pointer.y());
            if (pixels < LEAST_DRAW_PIXELS || drawnTo.equals(from)) {
                velocity.zero();
            } else {
                from.sub(drawnTo, velocity).normalize(speed.get() * Math.min(1, pixels / FULL_DRAW_PIXELS));
            }
        }

        @Override
        public void release(Pointing pointer) {
            fire(world, from, velocity);
        }

        @Override
        public void sketch(Pointing pointer, Sketch sketch) {
            Vector3d gravity = gravityIn(pointer).mul(1, 1, world == Dimension.TWO_D ? 0 : 1, new Vector3d());
            sketch.path(
                    IntStream.rangeClosed(0, ARC_PIECES)
                            .mapToDouble(i -> ARC_SECONDS * i / ARC_PIECES)
                            .mapToObj(time ->
                                    new Vector3d(from).fma(time, velocity).fma(time * time / 2, gravity))
                            .toList(),
                    Sketch.WHITE,
                    1);
            sketch.line(from, drawnTo, Sketch.YELLOW, 2);
            sketch.wireframe(
                    new dev.ballast.geometry.Shape.Sphere(Shots.radiusOf(mass.get())),
                    world,
                    Pose.of(from, new Quaterniond()),
                    Sketch.YELLOW);
            sketch.caption(drawnTo, Sketch.rounded(velocity.length(), 10) + " m/s");
        }
    }
}
