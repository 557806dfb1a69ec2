package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.ComponentRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Offers back the work that earlier runs left unsaved. */
public final class Recovery {
    private static final String FAILED = "The work was not restored";

    private final Workspace workspace;
    private final SceneFiles files;
    private final Autosave autosave;

    public Recovery(Workspace workspace, SceneFiles files, Autosave autosave) {
        this.workspace = workspace;
        this.files = files;
        this.autosave = autosave;
    }

    /** Asks about the latest such work, or else goes on. */
    public void offer(Runnable none) {
        workspace
                .worker()
                .run(
                        () -> BackupFolder.leftIn(autosave.parent()),
                        left -> left.stream()
                                .findFirst()
                                .ifPresentOrElse(work -> ask(work, left.size() - 1, none), none),
                        message -> {
                            workspace.log().error("Ballast could not look for unsaved work. " + message);
                            none.run();
                        });
    }

    private void ask(UnsavedWork work, int others, Runnable none) {
        files.prompts()
                .askToRestore(
                        work,
                        withPlayEdits -> restore(work, withPlayEdits, others),
                        () -> workspace.worker().write(() -> remove(work), () -> offer(none), workspace.log()::error));
    }

    private void restore(UnsavedWork work, boolean withPlayEdits, int others) {
        ComponentRegistry registry = workspace.document().project().components();
        Consumer<String> failed = files.assets().failure(FAILED);
        workspace
                .worker()
                .run(
                        () -> Backup.readFrom(work.folder(), registry),
                        backup -> files.reopen(
                                backup,
                                () -> {
                                    Document document = workspace.document();
                                    document.editOwners(
                                            "Restore Unsaved Work", before -> backup.authored(), Selection.NONE);
                                    backup.played()
                                            .filter(any -> withPlayEdits)
                                            .ifPresent(played -> document.editOwners(
                                                    "Restore Edits Made in Play", before -> played, Selection.NONE));
                                    workspace.onceBlueprintIsCurrent(() -> workspace
                                            .actions()
                                            .find("frame-all")
                                            .ifPresent(Action::run));
                                    workspace
                                            .log()
                                            .info("Restored your work on " + work.name() + ". Save to keep it."
                                                    + (others > 0
                                                            ? " File > Restore Unsaved Work has " + others + " more."
                                                            : ""));
                                    // The old backup goes only once this run has its own.
                                    CompletableFuture<Boolean> written = autosave.writeNow();
                                    workspace
                                            .worker()
                                            .write(
                                                    () -> {
                                                        if (written.join()) {
                                                            remove(work);
                                                        }
                                                    },
                                                    () -> {},
                                                    workspace.log()::error);
                                },
                                failed),
                        failed);
    }

    private static void remove(UnsavedWork work) throws IOException {
        Optional<BackupFolder> folder =
                Files.isDirectory(work.folder()) ? BackupFolder.claim(work.folder()) : Optional.empty();
        if (folder.isPresent()) {
            folder.get().remove();
        }
    }
}
