package dev.ballast.editor.plot;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.workspace.Workspace;
import java.util.function.Consumer;
import javafx.scene.control.Tab;

/** Gives a window its plots. */
public final class Plots {
    private Plots() {}

    public static void install(Workspace workspace, FilePicker picker, Consumer<Tab> dock) {
        PlotModel model = new PlotModel(workspace);
        PlotExport export = new PlotExport(workspace, picker);
        Tab tab = new Tab("Plots");
        tab.setId("tab-plots");
        tab.setContent(new PlotsPane(model, tab.selectedProperty(), () -> export.save(model.update())));
        dock.accept(tab);
        workspace
                .actions()
                .addAfter(
                        "show-events",
                        Action.of(
                                "show-plots",
                                "Show Plots",
                                () -> tab.getTabPane().getSelectionModel().select(tab)));
    }
}
