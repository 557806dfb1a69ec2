package dev.ballast.editor.files;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Space2d;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.ExportFormat;
import dev.ballast.transfer.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes the open scene, as it is authored, for another tool. */
final class Exporting {
    private static final String FAILED = "Nothing was exported";
    private final Workspace workspace;
    private final SceneFiles files;
    private final FilePicker picker;
    private final Prompts prompts;

    Exporting(Workspace workspace, SceneFiles files, FilePicker picker, Prompts prompts) {
        this.workspace = workspace;
        this.files = files;
        this.picker = picker;
        this.prompts = prompts;
    }

    void export(ExportFormat format, String title) {
        if (format == ExportFormat.RUBE && !hasA2dSpace()) {
            files.assets()
                    .failure(FAILED)
                    .accept("R.U.B.E. JSON holds a 2D world, and this scene has none. Export a 3D scene as GLB.");
            return;
        }
        picker.toExport(title, files.folder(), AssetPaths.stem(files.sceneName()) + format.ending())
                .ifPresent(chosen -> {
                    String name = SceneLocation.nameOf(chosen);
                    boolean ends = !AssetPaths.isScene(name)
                            && name.toLowerCase(Locale.ROOT)
                                    .endsWith(format.ending()
                                            .substring(format.ending().lastIndexOf('.')));
                    Path file = chosen.toAbsolutePath()
                            .normalize()
                            .resolveSibling(ends ? name : AssetPaths.stem(name) + format.ending());
                    if (!ends && Files.exists(file)) {
                        prompts.askToReplace(file, () -> write(format, file));
                    } else {
                        write(format, file);
                    }
                });
    }

    /** Play may have removed a space that is authored, and only the shown scene has those that prefabs bring. */
    private boolean hasA2dSpace() {
        return Stream.of(workspace.document().authored(), workspace.document().scene())
                .flatMap(scene -> scene.entities().stream())
                .anyMatch(entity -> entity.has(Space2d.COMPONENT));
    }

    private void write(ExportFormat format, Path file) {
        Scene scene = workspace.document().authored();
        Project project = workspace.document().project();
        Consumer<String> failed = files.assets().failure(FAILED);
        // The file is written after the job, so that cancelling that leaves none.
        workspace
                .jobs()
                .start(
                        new Job("Exporting " + file.getFileName()).onFailure(failed),
                        progress -> format.of(Blueprint.of(scene, project), file),
                        export -> workspace
                                .worker()
                                .run(
                                        () -> {
                                            AtomicFile.write(file, export.bytes());
                                            return Report.of(file, export);
                                        },
                                        report -> Reports.tell(report, workspace.log(), prompts, () -> {}),
                                        failed));
    }
}
