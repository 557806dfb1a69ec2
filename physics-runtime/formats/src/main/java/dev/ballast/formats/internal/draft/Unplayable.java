package dev.ballast.formats.internal.draft;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import java.util.Optional;

/** Notes the entities of an import that have an error. */
public final class Unplayable {
    private Unplayable() {}

    public static void note(Draft draft) {
        Blueprint.of(draft.scene(), Project.defaults().withAssets(draft.assets()))
                .problems(dimension -> Optional.empty())
                .stream()
                .filter(Problem::isError)
                .flatMap(problem -> problem.entity().flatMap(draft.scene()::find).stream())
                .forEach(entity -> draft.notes()
                        .add(
                                "What has an error, such as a collider that is too thin or too large, stays out of play until you mend it.",
                                entity.displayName()));
    }
}
