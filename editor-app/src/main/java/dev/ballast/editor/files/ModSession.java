package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.plugin.Trust;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Applies mods to the open scene, turns each on and off, and chooses the one that Save writes to. Each of those opens the scene again. */
public final class ModSession {
    /** The questions that it raises. */
    public interface Prompt {
        void askForModId(Path folder, Function<String, Optional<String>> objection, Consumer<String> named);

        void askToTrust(ProjectTrust.Question question, Consumer<Boolean> answer);
    }

    private final Workspace workspace;
    private final Document document;
    private final SceneFiles files;
    private final FilePicker picker;
    private final Prompt prompt;
    private final ObservableValue<Optional<ModSet>> mods;

    public ModSession(Workspace workspace, SceneFiles files, FilePicker picker, Prompt prompt) {
        this.workspace = workspace;
        this.files = files;
        this.picker = picker;
        this.prompt = prompt;
        document = workspace.document();
        mods = document.projectProperty().map(ModSet::of);
        ObservableValue<Boolean> saved = document.fileProperty().map(Optional::isPresent);
        ObservableValue<Boolean> applied = mods.map(Optional::isPresent);
        workspace
                .actions()
                .addSubmenu(
                        Actions.Menu.PROJECT,
                        "Mods",
                        Action.of(
                                        "apply-mods",
                                        "Apply Mods…",
                                        () -> chooseFolder("Folder of Mods")
                                                .ifPresent(chosen -> select(Optional.of(chosen))))
                                .icon(MaterialDesignP.PUZZLE_OUTLINE)
                                .enabledWhen(saved),
                        Action.of("new-mod", "New Mod…", this::newMod)
                                .icon(MaterialDesignP.PUZZLE_PLUS_OUTLINE)
                                .enabledWhen(saved),
                        Action.of("reload-mods", "Reload Mods", () -> select(selection()))
                                .icon(MaterialDesignR.REFRESH)
                                .enabledWhen(applied),
                        Action.of("trust-mods", "Trust in Mods…", () -> askAboutCode(question -> true))
                                .icon(MaterialDesignS.SHIELD_OUTLINE)
                                .enabledWhen(applied),
                        Action.of("close-mods", "Close Mods", () -> files.reopenWith(Optional.empty(), List.of()))
                                .icon(MaterialDesignC.CLOSE)
                                .enabledWhen(applied));
        mods.subscribe((before, now) -> {
            if (!before.map(ModSession::folderOf).equals(now.map(ModSession::folderOf))) {
                askAboutCode(question -> question.answer() == Trust.Answer.NOT_ASKED
                        && !question.code().isEmpty());
            }
        });
    }

    public ObservableValue<Optional<ModSet>> mods() {
        return mods;
    }

    /** The scene as it was last read or saved, with what the mods change. */
    public ObservableValue<Optional<PatchedScene>> scene() {
        return files.modded();
    }

    public void turn(String id, boolean on) {
        selection()
                .ifPresent(now -> select(Optional.of(now.withOff(Stream.concat(now.off().stream(), Stream.of(id))
                        .filter(other -> !(on && other.equals(id)))
                        .toList()))));
    }

    public void edit(Optional<String> id) {
        select(selection().map(now -> now.editing(id)));
    }

    private static Path folderOf(ModSet applied) {
        return applied.selection().folder();
    }

    private Optional<ModSelection> selection() {
        return mods.getValue().map(ModSet::selection);
    }

    /** Edits that had nowhere to be saved come along. */
    private void select(Optional<ModSelection> wanted) {
        files.reopenWith(
                wanted,
                files.modded()
                        .getValue()
                        .filter(read ->
                                mods.getValue().isPresent() && read.patchFile().isEmpty() && document.hasEdits())
                        .map(read -> read.scene().changesTo(document.authored()))
                        .orElse(List.of()));
    }

    private Optional<ModSelection> chooseFolder(String title) {
        return picker.folder(
                        title,
                        selection()
                                .map(ModSelection::folder)
                                .filter(Files::isDirectory)
                                .orElseGet(files::folder))
                .map(ModSelection::in);
    }

    /** It comes last, so that its author sees what all the others do. */
    private void newMod() {
        int priority = mods.getValue().stream()
                .flatMap(applied -> applied.all().stream())
                .mapToInt(mod -> Math.max(mod.priority(), mod.priority() + 10))
                .max()
                .orElse(0);
        selection()
                .or(() -> chooseFolder("Folder to Keep Mods In"))
                .ifPresent(chosen -> prompt.askForModId(
                        chosen.folder(),
                        chosen::objectionTo,
                        id -> workspace
                                .worker()
                                .write(
                                        () -> chosen.create(id, priority),
                                        () -> select(Optional.of(chosen.editing(Optional.of(id)))),
                                        files.assets().failure("The mod was not made"))));
    }

    private void askAboutCode(Predicate<ProjectTrust.Question> worthAsking) {
        Trust trust = workspace.plugins().trust();
        selection()
                .ifPresent(chosen -> workspace
                        .worker()
                        .run(
                                () -> new ProjectTrust.Question(
                                        chosen.folder(), chosen.codeFiles(), trust.of(chosen.folder()), true),
                                question -> {
                                    if (worthAsking.test(question)) {
                                        prompt.askToTrust(question, trusted -> answer(chosen.folder(), trusted));
                                    }
                                },
                                workspace.log()::error));
    }

    private void answer(Path folder, boolean trusted) {
        workspace
                .worker()
                .write(
                        () -> workspace.plugins().trust().remember(folder, trusted),
                        () -> workspace.actions().get("reload-mods").run(),
                        failure -> {
                            workspace.log().error("Your answer holds only until you quit. " + failure);
                            workspace.actions().get("reload-mods").run();
                        });
    }
}
