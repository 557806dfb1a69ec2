package dev.ballast.editor.files;

import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.ScriptedPicker;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;

/** An editor with no display, and a folder of its own to work in. */
abstract class FilesFixture {
    final HeadlessEditor editor = new HeadlessEditor();
    final Document document = editor.document();
    final ScriptedPicker picker = new ScriptedPicker();
    final ScriptedPrompts prompts = new ScriptedPrompts();
    final SceneFiles files = new SceneFiles(editor.workspace(), picker, prompts);

    @TempDir
    Path folder;

    /** Creates and opens a project, and returns its scene's file. */
    Path newProject(String name) throws IOException {
        files.newProject(Files.createDirectories(folder.resolve(name)), Scene.empty());
        editor.settle();
        return document.file().orElseThrow();
    }

    void open(Path path) {
        files.open(path);
        editor.settle();
    }

    void save() {
        files.save(() -> {});
        editor.settle();
    }

    void saveAs(Path file) {
        picker.willChoose(file);
        files.saveAs(() -> {});
        editor.settle();
    }

    Path write(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    <T> void change(Property<T> setting, T value) {
        editor.workspace().changeSettings(document.project().settings().with(setting, value), prompts.failures::add);
    }

    String console() {
        return editor.workspace().log().messages().stream()
                .map(MessageLog.Message::text)
                .collect(Collectors.joining("\n"));
    }
}
