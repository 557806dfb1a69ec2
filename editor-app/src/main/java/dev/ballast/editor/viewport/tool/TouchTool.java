package dev.ballast.editor.viewport.tool;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Drags, throws, pokes and fires at the running scene. It starts play if need be. */
final class TouchTool implements Tool {
    /** A notice stays until the pointer has gone this far from it. */
    private static final double NOTICE_PIXELS = 80;

    private record Notice(Vector2dc at, String text, Playback.Status status) {}

    private final Playback playback;
    private final Cannon cannon;
    private final BooleanProperty firing = new SimpleBooleanProperty();
    private final Vector2d pressed = new Vector2d();
    private Optional<Notice> notice = Optional.empty();
    private boolean flat;

    TouchTool(Workspace workspace, Runnable changed) {
        playback = workspace.playback();
        cannon = new Cannon(workspace, this::inPlay);
        firing.subscribe(changed);
        // Whoever chooses a ball means to fire it.
        cannon.onChoice(() -> firing.set(true));
    }

    Toolbox.Option[] options() {
        return new Toolbox.Option[] {
            Toolbox.Option.buttons(
                    Action.of("touch-grab", "Grab", () -> firing.set(false))
                            .icon(MaterialDesignH.HAND_BACK_LEFT_OUTLINE)
                            .checkedWhen(firing.not()),
                    Action.of("touch-fire", "Fire", () -> firing.set(true))
                            .icon(MaterialDesignT.TARGET)
                            .checkedWhen(firing)),
            cannon.speeds(),
            cannon.masses()
        };
    }

    @Override
    public String hint() {
        if (firing.get()) {
            return (flat ? "Drag back and let go to fire a ball" : "Click to fire a ball") + " · Shift+drag grabs";
        }
        return "Drag a body, and let go to throw it · Click to poke · "
                + (flat ? "Shift+drag fires" : "Scroll for depth · Shift+click fires");
    }

    @Override
    public boolean takesClicks() {
        return true;
    }

    @Override
    public Optional<Stroke> press(Pointing pointer) {
        notice = Optional.empty();
        pressed.set(pointer.x(), pointer.y());
        if (firing.get() != pointer.shift()) {
            return cannon.press(pointer);
        }
        return pointer.picture().solidsAt(pointer.x(), pointer.y()).stream()
                .findFirst()
                .flatMap(solid -> hold(solid, pointer));
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        flat = pointer.view().isFlat();
        notice = notice.filter(shown ->
                shown.status() == playback.status() && shown.at().distance(pointer.x(), pointer.y()) < NOTICE_PIXELS);
        notice.ifPresent(shown -> sketch.caption(
                pointer.view().atPivotDepth(shown.at().x(), shown.at().y()), shown.text()));
    }

    @Override
    public void reset() {
        notice = Optional.empty();
    }

    private Optional<Stroke> hold(Solid solid, Pointing pointer) {
        Blueprint blueprint = pointer.shown().blueprint();
        Optional<BodyPlan> body = blueprint.bodyOf(solid.look().body());
        if (body.isEmpty() || body.get().type() != BodyType.DYNAMIC) {
            tell(whyFixed(blueprint.scene().entity(solid.look().body()), body));
            return Optional.empty();
        }
        Vector3dc point = pointer.picture()
                .ground()
                .spotOn(solid, pointer.x(), pointer.y())
                .point();
        return Optional.of(new Holding(
                playback,
                body.get(),
                pointer.shown().poseOf(body.get()),
                point,
                poke -> inPlay(() -> playback.touch(poke))));
    }

    private static String whyFixed(Entity entity, Optional<BodyPlan> body) {
        return entity.displayName()
                + body.map(found -> found.type() == BodyType.KINEMATIC
                                ? " is kinematic, so no force moves it."
                                : " is static, so no force moves it.")
                        .orElse(" has no body.")
                + "\nUse the Move tool, or make it dynamic.";
    }

    /** Does something to the running scene. A pause is kept, so that several things can be set up for one moment. */
    private void inPlay(Runnable act) {
        Playback.Status before = playback.status();
        if (before == Playback.Status.STOPPED) {
            playback.pause();
        }
        act.run();
        if (before == Playback.Status.STOPPED) {
            playback.play();
        } else if (before == Playback.Status.PAUSED) {
            tell("Paused: play or step to see it.");
        }
    }

    private void tell(String text) {
        notice = Optional.of(new Notice(new Vector2d(pressed), text, playback.status()));
    }
}
