package dev.ballast.transfer;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.ProjectFile;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another tool's file on its way into a project. Only its own folder tree or its project is ever read. */
public final class ImportSource {
    /** The endings of Tiled maps and R.U.B.E. files, without the dot. */
    public static final List<String> LEVEL_ENDINGS = List.of("tmx", "tmj", "json", "rube");

    private static final List<String> TILESET_AND_TEMPLATE_ENDINGS = List.of("tsx", "tsj", "tx", "tj");
    private static final int SNIFFED_BYTES = 1 << 16;

    private final String path;
    private final Assets assets;
    private final boolean inProject;

    private ImportSource(Path root, Path file, boolean inProject) {
        path = AssetPaths.of(root, file);
        assets = Assets.from(AssetSource.folder(root));
        this.inProject = inProject;
    }

    /** Takes an absolute path, and the folder of the project that it is to go into. */
    public static ImportSource of(Path file, Optional<Path> project) throws IOException {
        Optional<Path> within = project.filter(file::startsWith);
        return new ImportSource(
                within.isPresent()
                        ? within.get()
                        : ProjectFile.projectOf(file).root().orElseThrow(),
                file,
                within.isPresent());
    }

    /** Tells a scene from another tool's JSON. One that cannot be read counts as a scene. */
    public static boolean isScene(Path file) {
        if (AssetPaths.isScene(file.toString())
                || !file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return AssetPaths.isScene(file.toString());
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Without its zeros, UTF-16 reads as well.
            String start = new String(in.readNBytes(SNIFFED_BYTES), StandardCharsets.ISO_8859_1)
                    .replace("\0", "")
                    .toLowerCase(Locale.ROOT);
            return start.contains("ballast-scene")
                    || Stream.of("\"layers\"", "\"tile", "\"body\"", "\"gravity\"", "\"metaworld\"", "\"object\"")
                            .noneMatch(start::contains);
        } catch (IOException e) {
            return true;
        }
    }

    /** Tells whether a file is named as a level or a part of one is. A scene is too. */
    public static boolean hasLevelEnding(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return Stream.concat(LEVEL_ENDINGS.stream(), TILESET_AND_TEMPLATE_ENDINGS.stream())
                .anyMatch(ending -> lower.endsWith("." + ending));
    }

    public boolean isMap() {
        return Importer.of(assets).isMap(path);
    }

    /** Tells whether it is a model with nothing but triangles, which can also be added as one object. */
    public boolean isPlainModel() {
        return !hasLevelEnding(path) && !Importer.of(assets).hasPhysics(path);
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the entities of a scene that hold an earlier import of it. */
    public List<Entity> earlierIn(Scene scene) {
        return Imported.from(nameInProject(), scene);
    }

    public Import read(OptionalDouble pixelsPerMetre, DoubleConsumer progress)
            throws IOException, InterruptedException {
        Importer importer = Importer.of(assets).withProgress(progress);
        return (pixelsPerMetre.isPresent() ? importer.withPixelsPerMetre(pixelsPerMetre.getAsDouble()) : importer)
                .read(path);
    }

    /** Returns the blueprint of an import where it lies, with nothing stored. */
    public Blueprint blueprintOf(Import read) {
        return Blueprint.of(read.scene(), Project.defaults().withAssets(Assets.from(read.over(assets))));
    }

    /** Stores the assets that an import needs and the project lacks, and returns the import that names them there. */
    public Import bring(Import read, ComponentRegistry registry, AssetTransfer.Destination destination)
            throws IOException {
        AssetSource source = read.over(assets);
        AssetTransfer transfer = new AssetTransfer(
                registry,
                asset -> inProject && !read.madeAssets().contains(asset)
                        ? Optional.empty()
                        : AssetTransfer.read(source, asset),
                destination);
        Set<String> files = read.scene().entities().stream()
                .flatMap(entity -> registry.assetsOf(entity).stream())
                .map(Assets::fileOf)
                .collect(Collectors.toCollection(TreeSet::new));
        for (String file : files) {
            transfer.bring("mesh", file, inProject ? file : "models/" + file.substring(file.lastIndexOf('/') + 1));
        }
        Scene scene = transfer.repoint(read.scene());
        return read.withScene(
                scene.update(scene.children(null).get(0), root -> root.with(Imported.SOURCE, nameInProject())));
    }

    /** Returns a sentence for each physics setting of an import that the scene which it goes into does not share. */
    public static List<String> settingsLeftOut(Import read, PhysicsSettings inUse) {
        PhysicsSettings wanted = inUse.overriddenBy(read.scene());
        return wanted.differingFrom(inUse).stream()
                .map(setting -> "The file's " + setting.key() + " of "
                        + Data.describe(wanted.values().data(setting)) + " was left out, as the scene has "
                        + Data.describe(inUse.values().data(setting)) + ".")
                .toList();
    }

    private String nameInProject() {
        return inProject ? path : fileName();
    }
}
