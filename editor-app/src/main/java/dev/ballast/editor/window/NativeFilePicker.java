package dev.ballast.editor.window;

import dev.ballast.editor.files.FilePicker;
import dev.ballast.formats.internal.model.HeightMap;
import dev.ballast.transfer.ImportSource;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Chooses files with the platform's own dialogs. */
public final class NativeFilePicker implements FilePicker {
    /** Common formats are offered even if they cannot be read, so that choosing one leads to advice on converting it. */
    private static final List<String> MODELS =
            patternsOf(List.of("obj", "fbx", "gltf", "glb", "dae", "stl", "ply", "blend"));

    private static final List<String> LEVELS = patternsOf(ImportSource.LEVEL_ENDINGS);

    private final Window owner;

    public NativeFilePicker(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(Path folder) {
        List<String> patterns = new ArrayList<>(List.of("*.toml"));
        patterns.addAll(LEVELS);
        patterns.addAll(MODELS);
        return path(chooser("Open", folder, new ExtensionFilter("Scenes, projects, models and maps", patterns))
                .showOpenDialog(owner));
    }

    @Override
    public Optional<Path> model(Path folder) {
        return path(chooser("Add Model", folder, new ExtensionFilter("Models", MODELS))
                .showOpenDialog(owner));
    }

    @Override
    public Optional<Path> image(Path folder) {
        return path(chooser("Choose an Image", folder, new ExtensionFilter("Images", patternsOf(HeightMap.EXTENSIONS)))
                .showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toImport(String title, Path folder) {
        List<String> patterns = Stream.concat(MODELS.stream(), LEVELS.stream()).toList();
        return path(chooser(title, folder, new ExtensionFilter("Models, Tiled maps and R.U.B.E. JSON", patterns))
                .showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toSave(Path folder, String suggestedName) {
        FileChooser chooser = chooser("Save Scene", folder, new ExtensionFilter("Scenes", "*.json"));
        chooser.setInitialFileName(suggestedName);
        return path(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> toExport(String title, Path folder, String suggestedName) {
        String ending = suggestedName.substring(suggestedName.lastIndexOf('.') + 1);
        FileChooser chooser =
                chooser(title, folder, new ExtensionFilter(ending.toUpperCase(Locale.ROOT) + " files", "*." + ending));
        chooser.setInitialFileName(suggestedName);
        return path(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title, Path folder) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.toFile());
        return path(chooser.showDialog(owner));
    }

    private static FileChooser chooser(String title, Path folder, ExtensionFilter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.toFile());
        chooser.getExtensionFilters().addAll(filter, new ExtensionFilter("All files", "*"));
        return chooser;
    }

    private static Optional<Path> path(@Nullable File chosen) {
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    private static List<String> patternsOf(List<String> endings) {
        return endings.stream()
                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                .toList();
    }
}
