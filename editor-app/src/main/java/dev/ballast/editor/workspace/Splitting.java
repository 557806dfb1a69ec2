package dev.ballast.editor.workspace;

import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Optional;

/** The remedy for a concave mesh. It is a background job of the editor, so it cannot be one of the problem's own fixes. */
public final class Splitting {
    public static final String LABEL = "Split it";

    private Splitting() {}

    /** Returns what splits the meshes of some like problems, if that is what they need. */
    public static Optional<Runnable> of(Workspace workspace, List<Problem> problems) {
        return workspace
                .actions()
                .find("fit-pieces")
                .filter(split -> problems.get(0).topic().startsWith("Concave meshes"))
                .map(split -> () -> {
                    workspace
                            .document()
                            .select(Selection.of(problems.stream()
                                    .flatMap(problem -> problem.entity().stream())
                                    .distinct()
                                    .toList()));
                    split.run();
                });
    }
}
