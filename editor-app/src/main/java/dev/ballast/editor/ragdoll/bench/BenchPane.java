package dev.ballast.editor.ragdoll.bench;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.workspace.Workspace;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The test bench's buttons, and a line on how the test goes. Making it declares the bench's actions. */
public final class BenchPane extends VBox {
    public BenchPane(Workspace workspace, ObservableValue<Optional<String>> ragdollId) {
        Bench bench = new Bench(workspace, ragdollId);
        Label status = new Label();
        status.setId("bench-status");
        status.setWrapText(true);
        status.getStyleClass().add("muted");
        status.textProperty().bind(bench.statusProperty());
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .subscribe(showing -> {
                    if (Boolean.FALSE.equals(showing)) {
                        bench.stop();
                    }
                });
        getStyleClass().add("lines");
        setMinHeight(0);
        getChildren().addAll(row(workspace, Stunt.DROP, Stunt.PUSH), row(workspace, Stunt.STAIRS, Stunt.HANG), status);
    }

    private static HBox row(Workspace workspace, Stunt... tests) {
        HBox row = new HBox();
        row.getStyleClass().add("line");
        for (Stunt test : tests) {
            row.getChildren()
                    .add(Controls.actionButton(
                            workspace.actions().get(Bench.idOf(test)),
                            test.label(),
                            test.help() + " Click again to stop."));
        }
        return row;
    }
}
