package dev.ballast.editor.fit;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.ConvexDecomposer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Declares the Fit Collider menu. */
public final class FitActions {
    public static final String TITLE = "Fit Collider";

    private FitActions() {}

    public static void declare(Workspace workspace) {
        ObservableValue<Boolean> anySelected =
                workspace.document().selectionProperty().map(selection -> !selection.isEmpty());
        workspace
                .actions()
                .addSubmenu(
                        Actions.Menu.TOOLS,
                        TITLE,
                        Stream.of(FitKind.values())
                                .map(kind -> kind.action(
                                                () -> new Fitting(workspace, kind).start(ConvexDecomposer::installed))
                                        .enabledWhen(anySelected))
                                .toArray(Action[]::new));
    }
}
