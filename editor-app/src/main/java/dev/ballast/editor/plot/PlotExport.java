package dev.ballast.editor.plot;

import dev.ballast.editor.document.Worker;
import dev.ballast.editor.files.FilePicker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.internal.AtomicFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Saves what is plotted as a CSV file. */
final class PlotExport {
    private final Workspace workspace;
    private final FilePicker picker;
    private final Worker worker;

    PlotExport(Workspace workspace, FilePicker picker) {
        this.workspace = workspace;
        this.picker = picker;
        worker = workspace.worker().another("plots");
    }

    void save(Plot plot) {
        Optional<Path> scene = workspace.document().file();
        Path folder = scene.map(file -> file.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .orElseGet(() -> Path.of(System.getProperty("user.home")));
        String name =
                scene.map(file -> String.valueOf(file.getFileName()).replaceFirst("(\\.scene)?\\.json$", "") + "-")
                                .orElse("")
                        + "plots.csv";
        picker.toExport("Export Plots", folder, name)
                .ifPresent(file -> worker.write(
                        () -> AtomicFile.write(file, PlotCsv.of(plot).getBytes(StandardCharsets.UTF_8)),
                        () -> workspace.log().info("Exported the plots to " + file + "."),
                        reason -> workspace.log().error("The plots were not exported. " + reason)));
    }
}
