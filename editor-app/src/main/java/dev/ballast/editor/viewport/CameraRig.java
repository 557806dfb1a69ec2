package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.Camera;
import java.util.function.UnaryOperator;
import javafx.animation.Transition;
import javafx.util.Duration;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Holds the camera, and glides it to where it is sent. */
final class CameraRig {
    private static final Duration GLIDE = Duration.millis(220);

    private final Runnable moved;
    private Camera camera = Camera.HOME;
    private @Nullable Transition glide;

    CameraRig(Runnable moved) {
        this.moved = moved;
    }

    Camera camera() {
        return camera;
    }

    /** Moves the camera at once, which ends a glide. */
    void move(UnaryOperator<Camera> change) {
        stopGliding();
        set(change.apply(camera));
    }

    void glideTo(Camera target) {
        stopGliding();
        Camera start = camera;
        glide = new Transition() {
            {
                setCycleDuration(GLIDE);
            }

            @Override
            protected void interpolate(double share) {
                set(start.toward(target, share));
            }
        };
        glide.play();
    }

    /** Glides round the pivot until the eye is on this side of it. */
    void lookFrom(Vector3dc side) {
        glideTo(new Camera(
                camera.pivot(),
                side.y() == 0 ? Math.atan2(side.x(), side.z()) : 0,
                Math.asin(side.y()),
                camera.distance()));
    }

    private void set(Camera next) {
        if (!next.equals(camera)) {
            camera = next;
            moved.run();
        }
    }

    private void stopGliding() {
        if (glide != null) {
            glide.stop();
            glide = null;
        }
    }
}
