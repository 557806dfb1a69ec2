package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Insertion;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.script.internal.ScriptComponents;
import dev.ballast.script.internal.ScriptSources;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Starts a script from a template, and gives it to the selected entities. */
public final class NewScript {
    /** Asks for a name, and goes on asking while there is an objection to it. */
    public interface Prompt {
        void askForScriptName(Function<String, Optional<String>> objection, Consumer<String> named);
    }

    private final Workspace workspace;
    private final Document document;
    private final SceneFiles files;

    private NewScript(Workspace workspace, SceneFiles files) {
        this.workspace = workspace;
        this.files = files;
        document = workspace.document();
    }

    public static void declare(Workspace workspace, SceneFiles files, Prompt prompt) {
        NewScript script = new NewScript(workspace, files);
        Runnable ask = () -> prompt.askForScriptName(script::objectionTo, script::create);
        workspace
                .actions()
                .add(
                        Actions.Menu.ADD,
                        Action.of("add-script", "New Script…", () -> {
                                    if (workspace.document().project().root().isPresent()) {
                                        ask.run();
                                    } else {
                                        files.save(ask);
                                    }
                                })
                                .icon(MaterialDesignS.SCRIPT_TEXT_OUTLINE));
    }

    private Optional<String> objectionTo(String name) {
        if (!name.matches("[A-Z][A-Za-z0-9]*")
                || List.of("Script", "Declared", "String", "Override", "Vector3d")
                        .contains(name)) {
            return Optional.of(
                    "Give it a Java class name of its own, such as TrapDoor: a capital, then letters and digits.");
        }
        return Files.exists(fileOf(name))
                ? Optional.of("There is a script " + name + " already. Add Component attaches it.")
                : Optional.empty();
    }

    private Path fileOf(String name) {
        return ModSet.of(document.project())
                .flatMap(ModSet::edited)
                .map(ModInfo::folder)
                .or(document.project()::root)
                .orElseThrow()
                .resolve(ScriptSources.FOLDER)
                .resolve(name + ".java");
    }

    private void create(String name) {
        Path file = fileOf(name);
        Project project = document.project();
        files.assets()
                .run(
                        () -> {
                            SceneLocation.createFolder(SceneLocation.folderOf(file));
                            try (InputStream template =
                                    Objects.requireNonNull(NewScript.class.getResourceAsStream("Script.java.txt"))) {
                                AtomicFile.write(
                                        file,
                                        new String(template.readAllBytes(), StandardCharsets.UTF_8)
                                                .replace("NAME", name)
                                                .getBytes(StandardCharsets.UTF_8));
                            }
                            return workspace.plugins().withScripts(project).components();
                        },
                        components -> {
                            document.setProject(document.project().withComponents(components));
                            attach(name);
                            workspace
                                    .log()
                                    .info("Wrote " + file
                                            + ". Edit it in any editor; it is reloaded when you save it.");
                        },
                        files.assets().failure("The script was not made"));
    }

    private void attach(String name) {
        Component script = Component.named(ScriptComponents.PREFIX + name);
        List<String> selected = document.selection().ids();
        if (selected.isEmpty()) {
            Insertion.insert(
                    document,
                    "Add Script",
                    Scene.of(Entity.of(name).with(Entity.NAME, name).with(script)));
        } else {
            document.edit(
                    "Add Script",
                    scene -> scene.apply(selected.stream()
                            .map(id -> new SceneChange.Attach(id, script))
                            .toList()));
        }
    }
}
