package dev.ballast.formats.internal.model;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import dev.ballast.formats.internal.gltf.Accessors;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.UniqueNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector4d;

/** Reads how animations move, turn and scale nodes. */
record ClipReader(Accessors accessors, Hierarchy hierarchy) {
    private static final Map<String, Channel.Target> TARGETS = Map.of(
            "translation",
            Channel.Target.TRANSLATION,
            "rotation",
            Channel.Target.ROTATION,
            "scale",
            Channel.Target.SCALE);

    List<Clip> read(List<Animation> animations) {
        UniqueNames names = new UniqueNames("Clip");
        List<Clip> clips = new ArrayList<>();
        for (Animation animation : animations) {
            String name = names.claim(animation.getName());
            clips.add(new Clip(
                    name,
                    Objects.requireNonNullElse(animation.getChannels(), List.<AnimationChannel>of()).stream()
                            .flatMap(channel -> read(channel, animation, "the clip \"" + name + "\"").stream())
                            .toList()));
        }
        return List.copyOf(clips);
    }

    private Optional<Channel> read(AnimationChannel channel, Animation animation, String clip) {
        AnimationChannelTarget aim = Flaw.required(channel.getTarget(), "a channel of " + clip, "target");
        Channel.Target target = TARGETS.get(String.valueOf(aim.getPath()));
        if (target == null || aim.getNode() == null) {
            return Optional.empty();
        }
        AnimationSampler sampler = Flaw.item(animation.getSamplers(), channel.getSampler(), "sampler", clip);
        Channel.Interpolation interpolation = Channel.Interpolation.valueOf(
                Objects.requireNonNullElse(sampler.getInterpolation(), sampler.defaultInterpolation()));
        int width = target == Channel.Target.ROTATION ? 4 : 3;
        int perKey = interpolation == Channel.Interpolation.CUBICSPLINE ? 3 : 1;
        float[] times = accessors.floats(sampler.getInput(), 1, "the times of " + clip);
        float[] values = accessors.floats(sampler.getOutput(), width, "the keys of " + clip);
        if (values.length / width != perKey * times.length) {
            throw new Flaw(
                    clip + " has " + times.length + " times, but " + values.length / width + " values for them.");
        }
        accessors.spend(times.length);
        for (int key = 0; key < times.length; key++) {
            if (key > 0 && times[key] < times[key - 1]) {
                throw new Flaw("the times of " + clip + " run backward, at " + times[key] + " s.");
            }
            int at = width * (perKey * key + perKey / 2);
            if (width == 4 && Vector4d.length(values[at], values[at + 1], values[at + 2], values[at + 3]) == 0) {
                throw new Flaw(clip + " has a rotation of length zero, at " + times[key] + " s.");
            }
        }
        return Optional.of(new Channel(hierarchy.placeOf(aim.getNode(), clip), target, interpolation, times, values));
    }
}
