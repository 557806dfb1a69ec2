package dev.ballast.editor.inspector;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Notices;
import dev.ballast.editor.workspace.Splitting;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The first few problems of the selection, each with links that fix it. */
final class ProblemNotices extends VBox {
    private static final int MOST = 3;

    private final Workspace workspace;
    private List<Object> shown = List.of();

    ProblemNotices(Workspace workspace) {
        this.workspace = workspace;
        setId("inspector-problems");
        getStyleClass().add("aside");
    }

    void show(Inspection inspection) {
        List<Problem> all = inspection.problemsAmong(workspace.problems().getValue());
        List<Problem> first = all.stream().limit(MOST).toList();
        List<Object> now =
                List.of(first, first.stream().map(inspection::describe).toList(), all.size());
        Controls.show(this, !all.isEmpty());
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        getChildren().clear();
        for (Problem problem : first) {
            Notices.Notice notice =
                    new Notices.Notice(Notices.Notice.of(problem).tone(), inspection.describe(problem));
            getChildren().add(Notices.paragraph(notice, fixesOf(problem)));
        }
        if (all.size() > MOST) {
            getChildren()
                    .add(Controls.paragraph("And " + (all.size() - MOST) + " more, in the Problems tab.", "detail"));
        }
    }

    private List<Hyperlink> fixesOf(Problem problem) {
        Stream<Hyperlink> splitting = Splitting.of(workspace, List.of(problem)).stream()
                .map(split -> Controls.link("inspector-fix-split", Splitting.LABEL, split));
        Stream<Hyperlink> own = IntStream.range(0, problem.fixes().size())
                .mapToObj(index -> Controls.link(
                        "inspector-fix-" + getChildren().size() + "-" + index,
                        problem.fixes().get(index).label(),
                        () -> workspace.fix(List.of(problem), index)));
        return Stream.concat(splitting, own).toList();
    }
}
