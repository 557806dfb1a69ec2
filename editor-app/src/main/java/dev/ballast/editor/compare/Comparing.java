package dev.ballast.editor.compare;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.report.HtmlReport;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.workspace.EngineActions;
import dev.ballast.editor.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Gives a window its comparison of engines. */
public final class Comparing {
    private Comparing() {}

    public static void install(Workspace workspace, FilePicker picker, Consumer<Tab> dock) {
        Comparer comparer = new Comparer(workspace);
        Action export = Action.of(
                        "export-comparison",
                        "Export Comparison…",
                        () -> comparer.comparisonProperty()
                                .get()
                                .ifPresent(comparison -> export(comparison, workspace, picker)))
                .enabledWhen(comparer.comparisonProperty().map(Optional::isPresent));
        ComparePane pane = new ComparePane(comparer, export);
        Tab tab = new Tab("Compare", pane);
        tab.setId("tab-compare");
        dock.accept(tab);
        Action compare = Action.of(EngineActions.COMPARE, "Compare Engines", () -> {
                    tab.getTabPane().getSelectionModel().select(tab);
                    pane.compare();
                })
                .icon(MaterialDesignC.COMPARE_HORIZONTAL);
        workspace.actions().add(Actions.Menu.PLAY, compare, export);
    }

    private static void export(Comparison comparison, Workspace workspace, FilePicker picker) {
        Optional<Path> scene = workspace.document().file().map(Path::toAbsolutePath);
        String name = scene.map(Path::getFileName).map(Path::toString).orElse("Untitled");
        Path folder = scene.map(Path::getParent)
                .filter(Files::isDirectory)
                .orElseGet(() -> Path.of(System.getProperty("user.home")));
        picker.toExport("Export Comparison", folder, name.replaceFirst("(\\.scene)?\\.json$", "") + "-engines.html")
                .ifPresent(file -> workspace
                        .worker()
                        .write(
                                () -> HtmlReport.write(file, comparison, name),
                                () -> workspace.log().info("Exported the comparison to " + file + "."),
                                reason -> workspace.log().error("The comparison was not exported. " + reason)));
    }
}
