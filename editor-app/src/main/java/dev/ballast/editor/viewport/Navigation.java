package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.solid.Ground;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.joml.Vector3dc;

/** Turns drags, scrolls and held keys into moves of the camera. */
final class Navigation {
    /** What a drag does to the camera. */
    enum Move {
        ORBIT,
        PAN,
        ZOOM,
        FLY
    }

    private static final double ORBIT_RADIANS_PER_PIXEL = 0.007;
    private static final double LOOK_RADIANS_PER_PIXEL = 0.004;
    private static final double ZOOM_PER_PIXEL = 0.004;

    private final CameraRig rig;
    private final Supplier<Ground> ground;
    private final Flight flight;
    private Optional<Move> move = Optional.empty();
    private double metresPerPixel;

    Navigation(CameraRig rig, Supplier<Ground> ground) {
        this.rig = rig;
        this.ground = ground;
        flight = new Flight(rig);
    }

    /** Starts the move that a press means. A view with no perspective pans, unless Alt turns it. */
    void begin(MouseEvent press) {
        Camera camera = rig.camera();
        Move turn = press.getButton() == MouseButton.SECONDARY ? Move.FLY : Move.ORBIT;
        if (press.isShortcutDown() || (turn == Move.FLY && press.isAltDown())) {
            move = Optional.of(Move.ZOOM);
        } else {
            boolean pans = press.isShiftDown() || camera.flat() || (camera.isParallel() && !press.isAltDown());
            move = Optional.of(pans ? Move.PAN : turn);
        }
        metresPerPixel = ground.get().view().metresPerPixel(ground.get().anchorAt(press.getX(), press.getY()));
    }

    void drag(double dx, double dy) {
        move.ifPresent(current -> {
            switch (current) {
                case ORBIT -> orbit(dx, dy);
                case PAN -> pan(dx, dy, metresPerPixel);
                case ZOOM -> rig.move(camera -> camera.zoom(camera.pivot(), Math.exp((dy - dx) * ZOOM_PER_PIXEL)));
                case FLY -> rig.move(camera -> camera.look(-dx * LOOK_RADIANS_PER_PIXEL, dy * LOOK_RADIANS_PER_PIXEL));
            }
        });
    }

    void end() {
        move = Optional.empty();
        flight.land();
    }

    /** Takes a key, and tells whether that is because the camera is flying. */
    boolean steer(KeyEvent event) {
        if (isFlying()) {
            flight.key(event);
        }
        return isFlying();
    }

    void scroll(ScrollEvent event) {
        double dx = event.getDeltaX();
        double dy = event.getDeltaY();
        boolean sideways = Math.abs(dx) > Math.abs(dy);
        if (isFlying()) {
            flight.changeSpeed(Math.exp(dy * ZOOM_PER_PIXEL));
        } else if (event.isShiftDown()
                || (rig.camera().isParallel() && sideways)
                || (rig.camera().flat() && event.isAltDown())) {
            pan(dx, dy, ground.get().view().metresPerPixel(rig.camera().pivot()));
        } else if (event.isAltDown() || sideways) {
            orbit(dx / 2, event.isAltDown() ? dy / 2 : 0);
        } else {
            zoom(event.getX(), event.getY(), Math.exp(-dy * ZOOM_PER_PIXEL));
        }
        event.consume();
    }

    void zoom(double x, double y, double factor) {
        if (Double.isFinite(factor) && factor > 0 && factor != 1) {
            Vector3dc toward = ground.get().anchorAt(x, y);
            rig.move(camera -> camera.zoom(toward, factor));
        }
    }

    private boolean isFlying() {
        return move.equals(Optional.of(Move.FLY));
    }

    private void orbit(double dx, double dy) {
        rig.move(camera -> camera.projected(Camera.Projection.PERSPECTIVE)
                .orbit(-dx * ORBIT_RADIANS_PER_PIXEL, dy * ORBIT_RADIANS_PER_PIXEL));
    }

    private void pan(double dx, double dy, double scale) {
        rig.move(camera -> camera.move(-dx * scale, dy * scale, 0));
    }
}
