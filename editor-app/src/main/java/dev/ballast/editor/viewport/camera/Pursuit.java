package dev.ballast.editor.viewport.camera;

import dev.ballast.geometry.Rotations;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera that keeps behind a character, and that the player swings round it. */
public final class Pursuit {
    /** The time in which it makes up about two thirds of a change of height, or of the way back out from a wall. */
    private static final double LAG_SECONDS = 0.12;

    private static final double LOWEST = Math.toRadians(-35);
    private static final double HIGHEST = Math.toRadians(80);
    private static final double WALL_CLEARANCE = 0.25;
    private static final double FLAT_HEIGHTS = 10;
    private static final double HEIGHTS_BEHIND = 5;
    private static final double TRAILER_HEIGHTS = 2;

    private final boolean flat;
    private final double height;
    private double yaw;
    private double pitch = Math.toRadians(18);
    private double wanted;
    private double distance;
    private Optional<Vector3d> pivot = Optional.empty();

    /** Starts behind a character of some height, looking along a heading. */
    public Pursuit(boolean flat, double height, double heading) {
        this.flat = flat;
        this.height = height;
        yaw = flat ? 0 : heading;
        wanted = height * (flat ? FLAT_HEIGHTS : HEIGHTS_BEHIND);
        distance = wanted;
    }

    public double heading() {
        return yaw;
    }

    public void swing(double yawBy, double pitchBy) {
        if (!flat) {
            yaw = Rotations.wrap(yaw + yawBy);
            pitch = Math.max(LOWEST, Math.min(HIGHEST, pitch + pitchBy));
        }
    }

    /** Swings in behind a heading as its subject goes some metres, as a trailer would. At a standstill it stays where the player put it. */
    public void trail(double heading, double metres) {
        swing(Rotations.wrap(heading - yaw) * (1 - Math.exp(-metres / (TRAILER_HEIGHTS * height))), 0);
    }

    public void zoom(double factor) {
        wanted = Math.max(height, Math.min(30 * height, wanted * factor));
    }

    /**
     * Returns the camera after some time, given the character's head. It follows at once on the level, as a lag there would make the
     * picture judder against the steps.
     *
     * @param freeAlong how far a ray gets before it meets a wall
     */
    public Camera follow(Vector3dc head, double seconds, ToDoubleFunction<Ray> freeAlong) {
        double share = 1 - Math.exp(-seconds / LAG_SECONDS);
        Vector3d aim = new Vector3d(head);
        pivot.filter(last -> last.distance(head) < 4 * height)
                .ifPresent(last -> aim.y = last.y + share * (head.y() - last.y));
        pivot = Optional.of(aim);
        Camera free = new Camera(aim, yaw, pitch, wanted);
        if (flat) {
            return free.flattened();
        }
        double room = Math.min(
                wanted, freeAlong.applyAsDouble(new Ray(aim, free.pose().rotate(Axis.Z.direction()))) - WALL_CLEARANCE);
        distance = room < distance ? room : distance + share * (room - distance);
        return new Camera(aim, yaw, pitch, Math.max(WALL_CLEARANCE, distance));
    }
}
