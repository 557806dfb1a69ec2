package dev.ballast.advice.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is wrong with a scene: its blueprint's problems, and what its shapes, speeds and masses say will go wrong
 * once it runs. It is immutable. An update tests shapes only around what changed.
 */
public final class Checkup {
    private final Layout layout;
    private final Clashes clashes;
    private final MissingModels models;
    private final List<Problem> problems;

    private Checkup(
            Blueprint blueprint, Layout earlier, Clashes earlierClashes, @Nullable MissingModels earlierModels) {
        Scene scene = blueprint.scene();
        PhysicsSettings settings = blueprint.settings();
        layout = earlier.next(blueprint.bodies(), BodyPlan::start, blueprint.joints());
        clashes = earlierClashes.update(layout, settings.get(PhysicsSettings.GRAVITY));
        models = new MissingModels(blueprint, earlierModels);
        problems = Stream.of(
                        blueprint.problems().stream()
                                .map(models::withFixes)
                                .map(problem -> KeyFixes.addTo(problem, blueprint)),
                        errorsOfUnusedComponents(blueprint),
                        models.problems().stream(),
                        BareBodies.problems(blueprint, layout),
                        clashes.problems(blueprint),
                        AnchorGaps.problems(blueprint, layout),
                        StrayPivots.problems(blueprint, layout),
                        new MassRatios(scene, layout).problems(),
                        new Tunnelling(layout, settings).problems(scene))
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(problem -> !problem.isError()))
                .toList();
    }

    /** A script that does not compile is worth knowing of before anything has it. */
    private static Stream<Problem> errorsOfUnusedComponents(Blueprint blueprint) {
        return blueprint.project().components().whyMissing().stream()
                .filter(Problem::isError)
                .filter(error -> blueprint.problems().stream()
                        .noneMatch(told -> told.message().equals(error.message())));
    }

    /** Checks a scene. This reads the models that it shows. */
    public static Checkup of(Blueprint blueprint) {
        return new Checkup(blueprint, Layout.EMPTY, Clashes.NONE, null);
    }

    /** Returns the checkup of a later blueprint. */
    public Checkup update(Blueprint blueprint) {
        return new Checkup(blueprint, layout, clashes, models);
    }

    /** Returns the problems, errors first. Their fixes apply to the blueprint's scene. */
    public List<Problem> problems() {
        return problems;
    }
}
