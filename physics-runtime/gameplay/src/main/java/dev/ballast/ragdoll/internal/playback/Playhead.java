package dev.ballast.ragdoll.internal.playback;

import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.formats.internal.model.Transform;
import java.util.List;
import java.util.Optional;

/** A moment in a clip. With no clip, it stands for the rest pose. */
public record Playhead(Optional<Clip> clip, double seconds) {
    public static final Playhead REST = new Playhead(Optional.empty(), 0);

    public double length() {
        return clip.map(Clip::seconds).orElse(0.0);
    }

    /** Returns another moment of the clip, or the end that it lies beyond. */
    public Playhead at(double time) {
        return new Playhead(clip, Math.max(0, Math.min(length(), time)));
    }

    public List<Transform> transformsOf(Model model) {
        return clip.map(playing -> model.transformsAt(playing, seconds))
                .orElseGet(() -> model.nodes().stream().map(ModelNode::rest).toList());
    }
}
