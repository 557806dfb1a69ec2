package dev.ballast.ragdoll.internal.playback;

import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Transform;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A clip as it plays, and the pose that it took over from.
 *
 * @param takeover how far it has taken over, from 0 to 1
 */
public record Playback(Playhead playhead, Playhead former, double takeover) {
    public static final Playback REST = new Playback(Playhead.REST, Playhead.REST, 1);

    public boolean isAtRest() {
        return playhead.clip().isEmpty() && (takeover == 1 || former.clip().isEmpty());
    }

    /** Tells whether its clips are a model's own, which they are not just after a change of model. */
    public boolean isFor(Model model) {
        return Stream.of(playhead, former).flatMap(each -> each.clip().stream()).allMatch(model.clips()::contains);
    }

    /** Returns a pose in which each node goes a share of the way from rest to the clip. */
    public List<Matrix4d> poseOf(Model model, IntToDoubleFunction shareOfNode) {
        List<Transform> now = playhead.transformsOf(model);
        List<Transform> before = takeover < 1 ? former.transformsOf(model) : now;
        return model.compose(IntStream.range(0, now.size())
                .mapToObj(node -> mix(
                        model.nodes().get(node).rest(),
                        mix(before.get(node), now.get(node), takeover),
                        shareOfNode.applyAsDouble(node)))
                .toList());
    }

    private static Transform mix(Transform from, Transform to, double share) {
        return share == 1
                ? to
                : new Transform(
                        from.translation().lerp(to.translation(), share, new Vector3d()),
                        from.rotation().nlerp(to.rotation(), share, new Quaterniond()),
                        from.scale().lerp(to.scale(), share, new Vector3d()));
    }
}
