package dev.ballast.editor;

import dev.ballast.editor.files.FilePicker;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Stands in for the platform's file dialogs, which a robot cannot work. With no answer waiting, the user cancels. */
public final class ScriptedPicker implements FilePicker {
    private final Queue<Path> answers = new ConcurrentLinkedQueue<>();

    public void willChoose(Path path) {
        answers.add(path);
    }

    @Override
    public Optional<Path> toOpen(Path folder) {
        return next();
    }

    @Override
    public Optional<Path> model(Path folder) {
        return next();
    }

    @Override
    public Optional<Path> image(Path folder) {
        return next();
    }

    @Override
    public Optional<Path> toImport(String title, Path folder) {
        return next();
    }

    @Override
    public Optional<Path> toSave(Path folder, String suggestedName) {
        return next();
    }

    @Override
    public Optional<Path> toExport(String title, Path folder, String suggestedName) {
        return next();
    }

    @Override
    public Optional<Path> folder(String title, Path folder) {
        return next();
    }

    private Optional<Path> next() {
        return Optional.ofNullable(answers.poll());
    }
}
