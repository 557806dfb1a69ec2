package dev.ballast.ragdoll;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.ragdoll.internal.Rig;
import dev.ballast.ragdoll.internal.RigLookups;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Chooses the clip that a ragdoll's animated, powered and pinned bones follow. */
public final class Animation {
    private static final String NAME = "animation";
    private static final int SUGGESTIONS = 3;

    public static final Property<String> CLIP = Property.of(NAME, "clip", RigLookups.CLIP, "")
            .whenLeftOut("The rest pose")
            .help("The name of one of the model's clips. It starts from its beginning when it is chosen.");

    public static final Property<Double> SPEED = Property.of(NAME, "speed", ValueType.NUMBER, 1.0)
            .range(-10, 10)
            .help("How fast the clip plays. At 0 it stands still, and below that it plays backward.");

    public static final Property<Boolean> LOOP = Property.of(NAME, "loop", ValueType.BOOLEAN, true)
            .help("Starts the clip again at its end, instead of holding its last pose.");

    public static final ComponentType COMPONENT = ComponentType.of(
                    NAME, "Animation", "The clip that a ragdoll follows.", CLIP, SPEED, LOOP)
            .withCheck(Animation::problemsOf);

    private Animation() {}

    private static List<Problem> problemsOf(Entity owner, Assets assets) {
        if (!owner.has(Ragdoll.COMPONENT)) {
            return List.of(
                    Problem.warning(
                            "An animation has no effect on an entity that is not a ragdoll. Put it on the ragdoll's own entity."));
        }
        try {
            Rig rig = Rig.of(owner, assets);
            return owner.get(CLIP).isEmpty() || rig.clipOf(owner).isPresent()
                    ? List.of()
                    : List.of(unknownClip(owner, rig.model()));
        } catch (IOException e) {
            // The ragdoll reports its model.
            return List.of();
        }
    }

    private static Problem unknownClip(Entity owner, Model model) {
        List<String> names = model.clips().stream().map(Clip::name).collect(Collectors.toCollection(ArrayList::new));
        List<String> nearest = new ArrayList<>();
        while (nearest.size() < SUGGESTIONS && !names.isEmpty()) {
            nearest.add(Names.nearest(owner.get(CLIP), names).orElseThrow());
            names.removeAll(nearest);
        }
        Problem problem = Problem.warning("The model has no clip " + Data.describe(owner.get(CLIP))
                + ", so the ragdoll follows its rest pose. "
                + (nearest.isEmpty()
                        ? "It has no clips at all."
                        : "The nearest: " + nearest.stream().map(Data::describe).collect(Collectors.joining(", "))
                                + "."));
        for (String name : nearest) {
            problem = problem.withFix(
                    Fix.of("Play " + Data.describe(name), owner.id(), entity -> entity.with(CLIP, name)));
        }
        return problem.withFix(Fix.of("Leave the clip out", owner.id(), entity -> entity.without(CLIP)));
    }
}
