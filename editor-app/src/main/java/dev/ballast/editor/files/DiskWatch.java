package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Takes in what other programs do to the scene's file and to {@code project.toml}. It polls, as {@link AssetCatalog} does. */
final class DiskWatch {

    private record Sight(Optional<FileStamp> scene, Optional<FileStamp> settings) {}

    private final Workspace workspace;
    private final Document document;
    private final Supplier<KnownContents> contents;
    private final Prompts prompts;
    private @Nullable Sight last;
    private @Nullable Sight handled;
    private boolean busy;
    private boolean sceneAtFault;
    private boolean settingsAtFault;
    private Optional<FileStamp> settingsRead = Optional.empty();
    private volatile Supplier<Sight> watched;

    DiskWatch(Workspace workspace, Supplier<KnownContents> contents, Prompts prompts) {
        this.workspace = workspace;
        this.contents = contents;
        this.prompts = prompts;
        document = workspace.document();
        watched = eye();
        document.projectProperty().map(Project::root).subscribe(root -> {
            settingsRead = settingsStamp(root);
            settingsAtFault = false;
        });
        document.loadsProperty().subscribe(count -> sceneAtFault = false);
    }

    Subscription start() {

        Runnable follow = () -> watched = eye();
        Subscription following = document.fileProperty()
                .subscribe(follow)
                .and(document.projectProperty().subscribe(follow));
        return following.and(Polling.start("Ballast disk", () -> {
            Sight sight = watched.get();
            workspace.ui().execute(() -> takeIn(sight));
        }));
    }

    /** Does one round of polling at once. */
    void look() {
        takeIn(eye().get());
    }

    private Supplier<Sight> eye() {
        Optional<Path> file = document.file();
        Optional<Path> root = document.project().root();
        return () -> new Sight(file.flatMap(FileStamp::of), settingsStamp(root));
    }

    private static Optional<FileStamp> settingsStamp(Optional<Path> root) {
        return root.flatMap(folder -> FileStamp.of(folder.resolve(ProjectFile.NAME)));
    }

    /** A file counts once it has stood still for a round, as git and editors write in steps. In play and during a drag, it waits. */
    private void takeIn(Sight sight) {
        boolean steady = sight.equals(last);
        last = sight;
        if (steady && !sight.equals(handled) && !busy && isAtEase()) {
            Sight before = handled;
            handled = sight;
            if (sight.settings().isPresent() && !sight.settings().equals(settingsRead)) {
                settingsRead = sight.settings();
                readSettings();
            }
            if (before == null || !before.scene().equals(sight.scene())) {
                document.file().ifPresent(file -> readScene(file, false));
            }
        }
    }

    private boolean isAtEase() {
        return !document.playingProperty().get()
                && !document.gesturingProperty().get();
    }

    private void readSettings() {
        Project before = document.project();
        workspace
                .worker()
                .run(
                        () -> ProjectFile.projectOf(before.root().orElseThrow()).settings(),
                        inFile -> {
                            if (settingsAtFault) {
                                settingsAtFault = false;
                                workspace.log().info(ProjectFile.NAME + " can be read again.");
                            }
                            Project now = document.project();
                            if (now.settings() == before.settings()
                                    && now.root().equals(before.root())) {
                                workspace.takeInSettings(inFile);
                            }
                        },
                        message -> {
                            settingsAtFault = true;
                            workspace.log().error(message + " The earlier settings still apply.");
                        });
    }

    /** What was read counts as known only once the document has it, so that Save asks until then. */
    private void readScene(Path file, boolean agreed) {
        KnownContents known = contents.get();
        Project project = document.project();
        int load = document.loadsProperty().get();
        String name = SceneLocation.nameOf(file);
        KnownContents found = new KnownContents();
        Consumer<Runnable> ifStillOpen = step -> {
            busy = false;
            if (load == document.loadsProperty().get() && document.file().equals(Optional.of(file))) {
                step.run();
            }
        };
        busy = true;
        workspace
                .worker()
                .<Runnable>run(
                        () -> {
                            if (!Files.exists(file)) {
                                return () -> lose(name + " is no longer on disk. Save the scene to keep it.");
                            }
                            if (!known.hasChanged(file)) {
                                return () -> regain(name);
                            }
                            found.remember(file);
                            Scene scene = PatchedScene.read(file, project).scene();
                            return () -> offer(file, scene, agreed, () -> known.remember(file, found.sum()));
                        },
                        ifStillOpen,
                        message -> ifStillOpen.accept(
                                () -> lose(name + " has changed on disk, and was not reloaded. " + message)));
    }

    private void offer(Path file, Scene scene, boolean agreed, Runnable accept) {
        if (!isAtEase()) {
            handled = null;
        } else if (agreed || !document.hasEdits() || scene.equals(document.authored())) {
            document.editOwners("Reload", before -> scene, document.selection());
            document.markSaved(file, document.authored());
            accept.run();
            sceneAtFault = false;
            workspace.log().info(SceneLocation.nameOf(file) + " has changed on disk, and was reloaded.");
        } else {
            document.setFileLost(true);
            busy = true;
            prompts.askToReload(file, () -> readScene(file, true), () -> busy = false);
        }
    }

    private void lose(String message) {
        document.setFileLost(true);
        sceneAtFault = true;
        workspace.log().error(message);
    }

    private void regain(String name) {
        document.setFileLost(false);
        if (sceneAtFault) {
            sceneAtFault = false;
            workspace.log().info(name + " is as it was before.");
        }
    }
}
