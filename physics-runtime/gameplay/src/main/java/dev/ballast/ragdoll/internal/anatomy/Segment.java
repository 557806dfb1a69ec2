package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.geometry.Pose;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;

/**
 * One body of a ragdoll of the size 1.
 *
 * @param frame in the ragdoll's space, as is the shape
 * @param volume of its shape, less its share of what overlaps others
 * @param share of the whole mass
 * @param centreOfMass in the ragdoll's space, where that is not the middle of the shape
 * @param overlapping the segments that it touches at rest, other than those that a joint ties it to
 */
public record Segment(
        String id,
        int node,
        Pose frame,
        Solid shape,
        double volume,
        double share,
        Optional<Vector3dc> centreOfMass,
        Optional<Hanging> hanging,
        List<String> overlapping) {
    /**
     * The joint to the segment above.
     *
     * @param leverage the torque of all that hangs from it, held out level, for a whole weight of 1
     */
    public record Hanging(String parent, Range range, double leverage) {}
}
