package dev.ballast.cli;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.file.SceneFile;
import dev.ballast.file.TextFile;
import dev.ballast.formats.model.ModelFiles;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = {
            "Saves a scene in its clean form, or makes a scene of a model.",
            "The models and prefabs that the result needs are copied into its project."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertCommand extends Subcommand {
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|(//|/\\*|#)");

    @Parameters(index = "0", paramLabel = "IN", description = "A scene, or a glTF, GLB or OBJ model.")
    private Path input;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "The scene to write, NAME.scene.json. It may be IN itself.")
    private Path output;

    @Override
    public Integer call() throws IOException {
        if (!endsWith(output, SceneFile.ENDING)) {
            throw wrongUsage("Ballast writes only scenes, so " + output + " must end in " + SceneFile.ENDING + ".");
        }
        Project target = projectOf(output);
        AssetCopier assets = new AssetCopier(target, output, copy -> out().println("Copied " + copy));
        Scene scene = endsWith(input, ".json") ? resaved(target, assets) : sceneOfModel(assets);
        boolean hadComments = endsWith(input, ".json") && hasComments(input);
        boolean replacesAnother = Files.exists(output) && !Files.isSameFile(input, output);
        createFolderOf(output);
        SceneFile.write(output, scene, target.components());
        if (replacesAnother) {
            err().println(output + " existed already, and was replaced.");
        }
        if (hadComments) {
            err().println("The comments that " + input + " had are not in the result.");
        }
        out().println("Wrote " + output);
        return reportProblems(output, Blueprint.of(scene, target));
    }

    private static boolean hasComments(Path scene) throws IOException {
        try (InputStream in = Files.newInputStream(scene)) {
            return STRING_OR_COMMENT
                    .matcher(TextFile.read(in).text())
                    .results()
                    .anyMatch(found -> found.group(1) != null);
        }
    }

    private Scene resaved(Project target, AssetCopier assets) throws IOException {
        Project source = projectOf(input);
        Scene scene = SceneFile.read(input, source.components());
        PhysicsSettings before = source.settings().overriddenBy(scene);
        PhysicsSettings after = target.settings().overriddenBy(scene);
        String differing = Stream.of(PhysicsSettings.GRAVITY, PhysicsSettings.TICK_RATE, PhysicsSettings.SUBSTEPS)
                .filter(setting -> !before.get(setting).equals(after.get(setting)))
                .map(Property::key)
                .collect(Collectors.joining(", "));
        if (!differing.isEmpty()) {
            err().println(output + " will run differently, because its project has other settings: " + differing + ".");
        }
        if (source.root().equals(target.root()) && !(Files.exists(output) && Files.isSameFile(input, output))) {
            AssetPaths.refuseLoop(scene, output.toAbsolutePath().normalize(), source);
        }
        return assets.bringAssetsOf(scene, source);
    }

    private Scene sceneOfModel(AssetCopier assets) throws IOException {
        Path model = existingFile(input);
        Path folder = Objects.requireNonNull(model.getParent());
        String fileName = model.getFileName().toString();
        // A model that cannot be read is refused before anything is written.
        Assets.from(AssetSource.folder(folder)).mesh(fileName);
        String name = stemOf(model);
        String path = assets.bringModel(model);
        Entity level = Entity.of(name).with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, path);
        return Scene.of(ModelFiles.isGltf(path) ? level.with(Visual.MESH, path) : level);
    }
}
