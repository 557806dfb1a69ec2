package dev.ballast.editor.viewport;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.viewport.camera.Chase;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.solid.Framing;
import dev.ballast.editor.viewport.solid.Solids;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Keeps the camera on the selection as that moves. */
final class Following extends AnimationTimer {
    /** A new selection that shows within this share of the view from its middle is not centred, so clicks do not move the picture. */
    private static final double NEAR_MIDDLE = 0.3;

    private final BooleanProperty on = new SimpleBooleanProperty();
    private final Document document;
    private final CameraRig rig;
    private final Solids solids;
    private final Runnable redraw;
    private Optional<Chase> chase = Optional.empty();
    private List<String> followed = List.of();
    private boolean justTurnedOn;
    private boolean held;
    private long lastPulse;

    Following(Document document, CameraRig rig, Solids solids, Runnable redraw) {
        this.document = document;
        this.rig = rig;
        this.solids = solids;
        this.redraw = redraw;
        on.subscribe((was, now) -> {
            justTurnedOn = now;
            redraw.run();
        });
        document.loadsProperty().subscribe(() -> on.set(false));
    }

    Action toggle() {
        return Action.toggle("follow-selection", "Follow Selection", on)
                .icon(MaterialDesignT.TARGET_ACCOUNT)
                .shortcut("K");
    }

    /** A camera that followed what the pointer drags would carry the pointer along, and the two would run away. */
    void waitWhileDragging(Node viewport) {
        viewport.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> held = event.isPrimaryButtonDown() && !event.isAltDown());
        viewport.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (held && !event.isPrimaryButtonDown()) {
                held = false;
                followed = List.of();
                if (on.get()) {
                    redraw.run();
                }
            }
        });
    }

    /** Takes in where the selection shows now. */
    void update(View view) {
        List<String> selected = document.selection().ids();
        Optional<Vector3d> middle = on.get() && !held ? Framing.middleOf(selected, solids) : Optional.empty();
        if (middle.isEmpty()) {
            chase = Optional.empty();
        } else if (chase.isEmpty() || !selected.equals(followed)) {
            begin(middle.get(), view);
            followed = selected;
        } else {
            rig.carry(chase.get().aimAt(middle.get(), rig.camera()));
            if (lastPulse == 0 && !chase.get().hasCaughtUp(rig.camera())) {
                lastPulse = System.nanoTime();
                start();
            }
        }
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        chase.ifPresent(running -> rig.carry(running.advance((now - lastPulse) / 1e9)));
        lastPulse = now;
        if (chase.map(running -> running.hasCaughtUp(rig.camera())).orElse(true)) {
            lastPulse = 0;
            stop();
        }
    }

    private void begin(Vector3dc middle, View view) {
        chase = Optional.of(new Chase(middle));
        boolean nearMiddle = view.project(middle)
                .filter(at -> Math.abs(at.x / view.width() - 0.5) < NEAR_MIDDLE
                        && Math.abs(at.y / view.height() - 0.5) < NEAR_MIDDLE)
                .isPresent();
        if ((justTurnedOn || !nearMiddle) && !rig.isGliding()) {
            rig.glideTo(rig.camera().lookingAt(middle));
        }
        justTurnedOn = false;
    }
}
