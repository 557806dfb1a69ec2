package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Writes the authored scene, or its patch, on the worker. It asks before it overwrites what it has not seen, and a failure changes nothing. */
final class Saving {
    private final Workspace workspace;
    private final Document document;
    private final Origin origin;
    private final FilePicker picker;
    private final Prompts prompts;
    private final RecentScenes recent;
    private final Consumer<String> failed;

    /** {@code failed} is told of a failure that Save As would not get round. */
    Saving(
            Workspace workspace,
            Origin origin,
            FilePicker picker,
            Prompts prompts,
            RecentScenes recent,
            Consumer<String> failed) {
        this.workspace = workspace;
        this.origin = origin;
        this.picker = picker;
        this.prompts = prompts;
        this.recent = recent;
        this.failed = failed;
        document = workspace.document();
    }

    void save(Runnable then) {
        document.file().ifPresentOrElse(file -> write(file, then), () -> saveAs(then));
    }

    /** Asks whether to save, if there are edits, and goes on unless the user cancels. */
    void offer(Runnable then) {
        workspace.afterPlayEdits(() -> {
            if (document.isModified()) {
                prompts.askToSave(origin.sceneName(), () -> save(() -> offer(then)), then);
            } else {
                then.run();
            }
        });
    }

    void saveAs(Runnable then) {
        String suggestion = document.file().map(SceneLocation::nameOf).orElse("untitled" + SceneFile.ENDING);
        picker.toSave(origin.folder(), suggestion).ifPresent(chosen -> {
            Path file = SceneLocation.withSceneEnding(chosen.toAbsolutePath().normalize());
            if (!SceneLocation.nameOf(file).equals(SceneLocation.nameOf(chosen)) && Files.exists(file)) {
                prompts.askToReplace(file, () -> write(file, then));
            } else {
                write(file, then);
            }
        });
    }

    private void write(Path file, Runnable then) {
        write(file, false, then);
    }

    private void write(Path file, boolean overwrite, Runnable then) {
        Home home = new Home(document.project(), origin.assets());
        Scene scene = document.authored();
        KnownContents known = origin.contents();
        boolean sameFile = document.file().equals(Optional.of(file));
        String leftOut = document.hasPlayEdits() ? " as it was before play, without the edits made since" : "";
        int load = document.loadsProperty().get();
        Optional<PatchedScene> patched = origin.modded()
                .getValue()
                .filter(read -> sameFile && read.patchFile().isPresent());
        Path target = patched.flatMap(PatchedScene::patchFile).orElse(file);
        Callable<Optional<Home.Saved>> unlessChanged = () -> {
            home.refuseBaseScene(target, patched.isPresent());
            if (!overwrite && known.hasChanged(target)) {
                return Optional.empty();
            }
            Home.Saved saved = patched.isPresent()
                    ? home.savePatch(patched.get(), scene)
                    : sameFile ? home.save(home, file, scene) : home.saveAs(file, scene, workspace.plugins());
            known.remember(target);
            return Optional.of(saved);
        };
        Consumer<Optional<Home.Saved>> done = saved -> {
            boolean stillOpen = load == document.loadsProperty().get();
            String name = SceneLocation.nameOf(target);
            if (saved.isPresent()) {
                recent.add(file);
                workspace.log().info("Saved " + name + leftOut + ".");
                if (stillOpen) {
                    origin.adopt(file, saved.get(), scene, sameFile);
                    then.run();
                }
            } else if (stillOpen) {
                prompts.askToOverwrite(target, () -> write(file, true, then), () -> saveAs(then));
            } else {
                workspace.log().error(name + " was not saved, because it has changed on disk.");
            }
        };
        workspace.worker().run(unlessChanged, done, message -> {
            if (load == document.loadsProperty().get() && !Faults.isBehind(message)) {
                workspace.log().error(message);
                prompts.showFailedSave(message, () -> saveAs(then));
            } else {
                failed.accept(message);
            }
        });
    }
}
