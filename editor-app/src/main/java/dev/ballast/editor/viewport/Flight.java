package dev.ballast.editor.viewport;

import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flies the camera for as long as keys are held. It asks for frames only meanwhile. */
final class Flight extends AnimationTimer {
    /** Right, up and forward for each key. */
    private static final Map<KeyCode, Vector3dc> DIRECTIONS = Map.of(
            KeyCode.W, new Vector3d(0, 0, 1),
            KeyCode.S, new Vector3d(0, 0, -1),
            KeyCode.D, new Vector3d(1, 0, 0),
            KeyCode.A, new Vector3d(-1, 0, 0),
            KeyCode.E, new Vector3d(0, 1, 0),
            KeyCode.Q, new Vector3d(0, -1, 0));

    private static final double LONGEST_FRAME_SECONDS = 0.2;

    private final CameraRig rig;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private boolean fast;
    private double speed = 1;
    private long lastNanos;

    Flight(CameraRig rig) {
        this.rig = rig;
    }

    /** Notes a key going down or up. */
    void key(KeyEvent event) {
        fast = event.isShiftDown();
        if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            held.remove(event.getCode());
        } else if (DIRECTIONS.containsKey(event.getCode()) && held.add(event.getCode()) && held.size() == 1) {
            lastNanos = 0;
            start();
        }
    }

    void changeSpeed(double factor) {
        speed = Math.max(0.02, Math.min(50, speed * factor));
    }

    void land() {
        held.clear();
    }

    @Override
    public void handle(long nanos) {
        if (held.isEmpty()) {
            stop();
            return;
        }
        double seconds = lastNanos == 0 ? 1 / 60.0 : Math.min(LONGEST_FRAME_SECONDS, (nanos - lastNanos) / 1e9);
        lastNanos = nanos;
        Vector3d way = new Vector3d();
        held.forEach(key -> way.add(Objects.requireNonNull(DIRECTIONS.get(key))));
        way.mul(seconds
                * speed
                * (fast ? 3 : 1)
                * Math.max(1, 0.6 * rig.camera().distance()));
        rig.move(camera -> camera.move(way.x, way.y, way.z));
    }
}
