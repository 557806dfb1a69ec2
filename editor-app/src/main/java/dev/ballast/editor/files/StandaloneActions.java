package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.Project;
import dev.ballast.standalone.Installation;
import dev.ballast.standalone.PlayableFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;

/** Run Standalone, and the export of a folder that plays the project. Both work from the files, so they save first. */
public final class StandaloneActions {
    private final Workspace workspace;
    private final Document document;
    private final SceneFiles files;

    private StandaloneActions(Workspace workspace, SceneFiles files) {
        this.workspace = workspace;
        this.files = files;
        document = workspace.document();
    }

    public static void declare(Workspace workspace, SceneFiles files, FilePicker picker) {
        StandaloneActions standalone = new StandaloneActions(workspace, files);
        workspace
                .actions()
                .add(
                        Actions.Menu.PLAY,
                        Action.of("run-standalone", "Run Standalone", () -> standalone.onceSaved(standalone::run))
                                .icon(MaterialDesignO.OPEN_IN_NEW)
                                .shortcut("Shortcut+F5"));
        workspace
                .actions()
                .add(
                        Actions.Menu.PROJECT,
                        Action.of(
                                        "export-playable",
                                        "Export Playable Folder…",
                                        () -> standalone.onceSaved(
                                                scene -> picker.folder("Export into an Empty Folder", files.folder())
                                                        .ifPresent(folder -> standalone.export(scene, folder))))
                                .icon(MaterialDesignE.EXPORT));
    }

    private void onceSaved(Consumer<Path> then) {
        if (document.isModified() || document.file().isEmpty()) {
            files.save(() -> document.file().ifPresent(then));
        } else {
            document.file().ifPresent(then);
        }
    }

    private void run(Path scene) {
        Project project = document.project();
        workspace
                .worker()
                .run(
                        () -> {
                            return new ProcessBuilder(Installation.commandFor(argumentsFor(scene, project)))
                                    .redirectErrorStream(true)
                                    .start();
                        },
                        player -> {
                            workspace.log().info("Playing " + files.sceneName() + " in a window of its own.");
                            Worker.daemons("Ballast player")
                                    .newThread(() -> relay(player))
                                    .start();
                        },
                        files.assets().failure("The player did not start"));
    }

    /** There is one flag for all code, so it is given only if none is untrusted. */
    private List<String> argumentsFor(Path scene, Project project) {
        Path root = project.root().orElseThrow();
        List<ModInfo> mods = ModSet.of(project).map(ModSet::all).orElse(List.of());
        List<String> arguments = new ArrayList<>(List.of("play", scene.toString()));
        Optional<Path> folder =
                ModSet.of(project).map(applied -> applied.selection().folder());
        folder.ifPresent(path -> arguments.add("--mods=" + path));
        mods.stream().filter(mod -> !mod.isApplied()).forEach(mod -> arguments.add("--without-mod=" + mod.id()));
        Plugins plugins = workspace.plugins();
        boolean trustsMods = folder.filter(plugins::isTrusted).isPresent();
        if (plugins.isTrusted(root)
                ? trustsMods || mods.stream().noneMatch(mod -> mod.state() == ModInfo.State.DATA_ONLY)
                : trustsMods && plugins.codeIn(root).isEmpty()) {
            arguments.add("--trust");
        }
        return arguments;
    }

    private void relay(Process player) {
        try (BufferedReader said = player.inputReader(StandardCharsets.UTF_8)) {
            said.lines()
                    .forEach(
                            line -> workspace.ui().execute(() -> workspace.log().info("Player: " + line)));
            int status = player.waitFor();
            if (status > 1) {
                workspace
                        .ui()
                        .execute(() -> workspace.log().error("The player failed, with exit status " + status + "."));
            }
        } catch (IOException | UncheckedIOException | InterruptedException e) {
            workspace.ui().execute(() -> workspace.log().error("The player can no longer be heard: " + e.getMessage()));
        }
    }

    private void export(Path scene, Path folder) {
        Project project = document.project();
        workspace.log().info("Exporting to " + folder + "…");
        workspace
                .worker()
                .another("Ballast export")
                .run(
                        () -> PlayableFolder.write(project, scene, workspace.plugins(), Installation.running(), folder),
                        written -> workspace.log().info(written.summary()),
                        files.assets().failure("The project was not exported"));
    }
}
