package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.ExportFormat;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Declares the File menu, and what the Add menu takes from a file. */
public final class FileActions {
    private FileActions() {}

    public static void declare(Actions actions, SceneFiles files, FilePicker picker) {
        actions.add(
                Actions.Menu.FILE,
                Action.of("new", "New Scene", files::newScene)
                        .icon(MaterialDesignF.FILE_PLUS_OUTLINE)
                        .shortcut("Shortcut+N"),
                Action.of("new-project", "New Project…", () -> files.newProject(Scene.empty()))
                        .icon(MaterialDesignF.FOLDER_PLUS_OUTLINE));
        actions.add(
                Actions.Menu.FILE,
                Action.of("open", "Open…", () -> picker.toOpen(files.folder()).ifPresent(files::open))
                        .icon(MaterialDesignF.FOLDER_OPEN_OUTLINE)
                        .shortcut("Shortcut+O"),
                Action.of(
                                "open-project",
                                "Open Project…",
                                () -> picker.folder("Open Project", files.folder())
                                        .ifPresent(files::open))
                        .shortcut("Shortcut+Shift+O"));
        actions.add(
                Actions.Menu.FILE,
                Action.of("save", "Save", () -> files.save(() -> {}))
                        .icon(MaterialDesignC.CONTENT_SAVE_OUTLINE)
                        .shortcut("Shortcut+S"),
                Action.of("save-as", "Save As…", () -> files.saveAs(() -> {})).shortcut("Shortcut+Shift+S"));
        Function<String, Optional<Path>> browse = title -> picker.toImport(title, files.folder())
                .map(file -> file.toAbsolutePath().normalize());
        actions.add(
                Actions.Menu.FILE,
                Action.of("import", "Import…", () -> browse.apply("Import").ifPresent(files.importing()::importFile))
                        .icon(MaterialDesignI.IMPORT)
                        .shortcut("Shortcut+I"),
                Action.of(
                                "import-again",
                                "Import Again",
                                () -> files.importing().importAgain(browse))
                        .icon(MaterialDesignR.REFRESH)
                        .shortcut("Shortcut+Shift+I"));
        actions.add(
                Actions.Menu.FILE,
                export(files, ExportFormat.KHR, "Export GLB for Blender (KHR)").icon(MaterialDesignE.EXPORT),
                export(files, ExportFormat.GODOT, "Export GLB for Godot"),
                export(files, ExportFormat.RUBE, "Export R.U.B.E. JSON for Box2D"));
        actions.add(
                Actions.Menu.ADD,
                Action.of(
                                "add-model",
                                "Model…",
                                () -> picker.model(files.folder()).ifPresent(files::addModel))
                        .icon(MaterialDesignF.FILE_IMPORT_OUTLINE)
                        .shortcut("Shortcut+Shift+M"),
                Action.of(
                                "add-ragdoll",
                                "Ragdoll from a Model…",
                                () -> picker.model(files.folder())
                                        .ifPresent(file -> files.placing()
                                                .addRagdoll(
                                                        file.toAbsolutePath().normalize())))
                        .icon(MaterialDesignH.HUMAN),
                Action.of("add-mannequin", "Mannequin Ragdoll", files.placing()::addMannequin)
                        .icon(MaterialDesignH.HUMAN_HANDSDOWN));
    }

    private static Action export(SceneFiles files, ExportFormat format, String name) {
        return Action.of(
                "export-" + format.name().toLowerCase(Locale.ROOT),
                name + "…",
                () -> files.exporting().export(format, name));
    }
}
