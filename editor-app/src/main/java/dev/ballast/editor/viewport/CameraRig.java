package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.Camera;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.animation.Animation;
import javafx.animation.Transition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.util.Duration;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Holds the camera, and glides it to where it is sent. */
final class CameraRig {
    private static final Duration GLIDE = Duration.millis(220);

    private final Runnable moved;
    private Camera camera = Camera.HOME;
    private @Nullable Transition glide;

    /** How far the camera has been carried since its glide began. */
    private final Vector3d carried = new Vector3d();

    private final ReadOnlyBooleanWrapper flat = new ReadOnlyBooleanWrapper();
    /** Where the view that is not shown was left. */
    private Optional<Camera> parked = Optional.empty();

    CameraRig(Runnable moved) {
        this.moved = moved;
    }

    Camera camera() {
        return camera;
    }

    boolean isGliding() {
        return glide != null && glide.getStatus() == Animation.Status.RUNNING;
    }

    /** Tells whether the camera is the 2D one. */
    ReadOnlyBooleanProperty flatProperty() {
        return flat.getReadOnlyProperty();
    }

    /** Starts afresh in a scene, with nowhere to go back to. */
    void reset(Camera start) {
        move(old -> start);
        parked = Optional.empty();
    }

    /** Changes between 2D and 3D. Each view is found as it was left; the first time, it starts as given. */
    void switchView(Supplier<Camera> start) {
        Camera next = parked.orElseGet(start);
        move(old -> next);
    }

    /** Moves the camera at once, which ends a glide. */
    void move(UnaryOperator<Camera> change) {
        stopGliding();
        set(change.apply(camera));
    }

    /** Shifts the camera, and with it any glide that it is on. */
    void carry(Vector3dc by) {
        carried.add(by);
        set(camera.shifted(by));
    }

    void glideTo(Camera target) {
        stopGliding();
        carried.zero();
        Camera start = camera;
        glide = new Transition() {
            {
                setCycleDuration(GLIDE);
            }

            @Override
            protected void interpolate(double share) {
                set(start.toward(target, share).shifted(carried));
            }
        };
        glide.play();
    }

    /** Glides round the pivot until the eye is on this side of it, with no perspective. */
    void lookFrom(Vector3dc side) {
        move(old -> old.projected(Camera.Projection.ORTHOGRAPHIC));
        glideTo(new Camera(
                camera.pivot(),
                side.y() == 0 ? Math.atan2(side.x(), side.z()) : 0,
                Math.asin(side.y()),
                camera.distance(),
                camera.projection()));
    }

    /** Glides back to a view from above and aside, in perspective. */
    void lookInPerspective() {
        move(old -> old.projected(Camera.Projection.PERSPECTIVE));
        glideTo(new Camera(camera.pivot(), Camera.HOME.yaw(), Camera.HOME.pitch(), camera.distance()));
    }

    private void set(Camera next) {
        if (!next.equals(camera)) {
            if (next.flat() != camera.flat()) {
                parked = Optional.of(camera);
            }
            camera = next;
            flat.set(next.flat());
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
