package dev.ballast.editor.viewport.tool;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.touch.Aim;
import dev.ballast.editor.touch.Grab;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.recording.Act;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A press on a dynamic body. A drag pulls it by that point, and a click pokes it there. */
final class Holding implements Stroke {
    private static final double PIXELS_PER_SCROLLED_PIXEL = 1;

    private final Playback playback;
    private final BodyPlan body;
    private final Vector3dc local;
    private final Consumer<Act.Touch> poke;
    private final Vector3d target;
    private Optional<Grab> grab = Optional.empty();
    private boolean wasPaused;

    Holding(Playback playback, BodyPlan body, Pose pose, Vector3dc point, Consumer<Act.Touch> poke) {
        this.playback = playback;
        this.body = body;
        this.poke = poke;
        local = pose.transformInverse(point);
        target = new Vector3d(point);
    }

    @Override
    public void drag(Pointing pointer) {
        pointer.ray()
                .onPlane(target, isFlat() ? Axis.Z.direction() : forward(pointer.view()))
                .ifPresent(target::set);
        if (grab.isEmpty()) {
            takeHold();
        }
        grab.orElseThrow().moveTo(target);
    }

    @Override
    public void scroll(Pointing pointer, double pixels) {
        View view = pointer.view();
        Vector3d moved = target.fma(
                pixels * PIXELS_PER_SCROLLED_PIXEL * view.metresPerPixel(target), forward(view), new Vector3d());
        if (!isFlat() && view.depthOf(moved) > 2 * view.near() && view.depthOf(moved) < view.far()) {
            target.set(moved);
        }
        drag(pointer);
    }

    @Override
    public void release(Pointing pointer) {
        if (grab.isEmpty()) {
            poseIn(pointer)
                    .ifPresent(pose -> poke.accept(Aim.poke(
                            body, pose, pose.transform(local), pointer.ray().direction())));
        }
        cancel();
    }

    @Override
    public void cancel() {
        if (grab.isPresent()) {
            grab = Optional.empty();
            playback.hold(Optional.empty());
            if (wasPaused && playback.status() == Playback.Status.RUNNING) {
                playback.pause();
            }
        }
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        poseIn(pointer).map(pose -> pose.transform(local)).ifPresent(point -> {
            if (grab.isPresent()) {
                sketch.line(point, target, Sketch.YELLOW, 2);
                sketch.dot(target, Sketch.WHITE);
            }
            sketch.dot(point, Sketch.YELLOW);
        });
    }

    private void takeHold() {
        Grab hand = new Grab(body.id(), local, target);
        grab = Optional.of(hand);
        wasPaused = playback.status() == Playback.Status.PAUSED;
        if (playback.status() == Playback.Status.STOPPED) {
            playback.pause();
        }
        playback.hold(Optional.of(hand));
        playback.ask(hand::in, same -> {});
        playback.play();
    }

    private Optional<Pose> poseIn(Pointing pointer) {
        return pointer.shown().blueprint().body(body.id()).map(pointer.shown()::poseOf);
    }

    private boolean isFlat() {
        return body.dimension() == Dimension.TWO_D;
    }

    private static Vector3d forward(View view) {
        return view.eye().rotate(Axis.Z.direction()).negate();
    }
}
