package dev.ballast.transfer;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.GltfPreset;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A kind of file that a scene can be exported as. */
public enum ExportFormat {
    KHR(".glb", blueprint -> SceneExport.glb(blueprint, GltfPreset.KHR)),
    GODOT(".glb", blueprint -> SceneExport.glb(blueprint, GltfPreset.GODOT)),
    RUBE(".rube.json", Export::rube);

    private final String ending;

    @SuppressWarnings("ImmutableEnumChecker") // The writers hold no state.
    private final Function<Blueprint, Export> writer;

    ExportFormat(String ending, Function<Blueprint, Export> writer) {
        this.ending = ending;
        this.writer = writer;
    }

    public String ending() {
        return ending;
    }

    /** Returns a scene as the file that is to be written at an absolute path, unless that would destroy a model which it uses. */
    public Export of(Blueprint blueprint, Path file) throws IOException {
        Project project = blueprint.project();
        Optional<String> asAsset = project.root().filter(file::startsWith).map(root -> AssetPaths.of(root, file));
        if (asAsset.isPresent()
                && blueprint.scene().entities().stream()
                        .anyMatch(entity -> entity.get(Imported.SOURCE).equals(asAsset.get())
                                || project.components().assetsOf(entity).stream()
                                        .map(Assets::fileOf)
                                        .anyMatch(asAsset.get()::equals))) {
            throw new IOException("The scene uses \"" + asAsset.get()
                    + "\", so the export must not replace it. Choose another name.");
        }
        try {
            return writer.apply(blueprint);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
