package dev.ballast.cli;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.file.internal.TextFile;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.mod.internal.ModSet;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import dev.ballast.transfer.ExportFormat;
import dev.ballast.transfer.ImportSource;
import dev.ballast.transfer.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = {
            "Imports, exports or re-saves, by the files' endings, and reports what was approximated or left out.",
            "The models and prefabs that a scene needs are copied into its project."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertCommand extends Subcommand {
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|(//|/\\*|#)");

    @Parameters(
            index = "0",
            paramLabel = "IN",
            description = "A scene, a glTF, GLB or OBJ model, a Tiled map, or R.U.B.E. JSON.")
    private Path input;

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = {
                "NAME.scene.json, NAME.glb, or NAME.json for R.U.B.E.",
                "A scene that holds an earlier import of IN is updated, and keeps your edits."
            })
    private Path output;

    @Option(
            names = "--preset",
            paramLabel = "khr|godot",
            description = "The physics extensions of a GLB file: khr (the default) for Blender, or godot.")
    private @Nullable String preset;

    @Option(
            names = "--pixels-per-metre",
            paramLabel = "N",
            description = "The scale of a Tiled map. Left out, a tile is 1 m wide.")
    private @Nullable Double pixelsPerMetre;

    @Override
    int run() throws IOException, InterruptedException {
        if (preset != null && !endsWith(output, ".glb")) {
            throw wrongUsage("--preset is only for writing a .glb file.");
        }
        if (!endsWith(output, SceneFile.ENDING)) {
            return export(formatOfOutput());
        }
        Project target = projectOf(output);
        if (ModSet.of(target).isPresent() && Files.exists(output)) {
            throw wrongUsage("With --mods no scene is saved over. Choose a new name.");
        }
        AssetCopier assets = new AssetCopier(target, output, copy -> out().println("Added " + copy));
        return ImportSource.isScene(input) ? resave(target, assets) : importInto(target, assets);
    }

    private ExportFormat formatOfOutput() {
        if (endsWith(output, ".json")) {
            return ExportFormat.RUBE;
        }
        if (!endsWith(output, ".glb")) {
            throw wrongUsage(output + " must end in " + SceneFile.ENDING + ", in .glb, or in .json for R.U.B.E.");
        }
        return switch (Objects.requireNonNullElse(preset, "khr").toLowerCase(Locale.ROOT)) {
            case "khr" -> ExportFormat.KHR;
            case "godot" -> ExportFormat.GODOT;
            default -> throw wrongUsage("There is no preset \"" + preset + "\". Choose khr or godot.");
        };
    }

    private int export(ExportFormat format) throws IOException, InterruptedException {
        if (Files.exists(output) && Files.isSameFile(existingFile(input), output)) {
            throw wrongUsage("An export must not replace its own input. Choose another name.");
        }
        Blueprint blueprint;
        List<Report> reports = new ArrayList<>();
        if (ImportSource.isScene(input)) {
            scaleFor(false, Optional.empty());
            blueprint = load(input);
        } else {
            ImportSource source = ImportSource.of(existingFile(input), Optional.empty());
            Import read = read(source, Optional.empty());
            blueprint = source.blueprintOf(read);
            reports.add(Report.of(source.fileName(), read, false, List.of()));
        }
        Export export = format.of(blueprint, output.toAbsolutePath().normalize());
        createFolderOf(output);
        AtomicFile.write(output, export.bytes());
        out().println("Wrote " + output);
        reports.add(Report.of(output, export));
        reports.forEach(this::tell);
        return reportProblems(input, blueprint);
    }

    private int resave(Project target, AssetCopier assets) throws IOException {
        scaleFor(false, Optional.empty());
        Scene scene = resaved(target, assets);
        boolean replacesAnother = Files.exists(output) && !Files.isSameFile(input, output);
        return write(scene, target, replacesAnother, input);
    }

    private int importInto(Project target, AssetCopier assets) throws IOException, InterruptedException {
        ImportSource source = ImportSource.of(existingFile(input), target.root());
        Scene present = withImports(target);
        Optional<Entity> earlier = source.earlierIn(present).stream().findFirst();
        Import brought = source.bring(read(source, earlier), target.components(), assets::put);
        Import result =
                earlier.map(root -> brought.updating(present, root.id())).orElse(brought);
        int status = write(
                result.scene(),
                target,
                earlier.isEmpty() && Files.exists(output),
                earlier.isPresent() ? output : input);
        tell(Report.of(
                source.fileName(),
                result,
                earlier.isPresent(),
                earlier.isEmpty()
                        ? List.of()
                        : ImportSource.settingsLeftOut(
                                brought, target.settings().overriddenBy(present))));
        return status;
    }

    /** Returns the scene at OUT if it holds any import. If that cannot be read, the failure keeps the user's edits from being written over. */
    private Scene withImports(Project target) throws IOException {
        boolean holdsOne = Files.isRegularFile(output)
                && Files.readString(output, StandardCharsets.ISO_8859_1)
                        .replace("\0", "")
                        .contains('"' + Imported.COMPONENT.name() + '"');
        return holdsOne ? SceneFile.read(output, target.components()) : Scene.empty();
    }

    private Import read(ImportSource source, Optional<Entity> earlier) throws IOException, InterruptedException {
        ProgressLines progress = new ProgressLines(err());
        return source.read(scaleFor(source.isMap(), earlier), done -> progress.reached("Importing", done));
    }

    private OptionalDouble scaleFor(boolean isMap, Optional<Entity> earlier) {
        if (pixelsPerMetre != null
                && !(isMap && Imported.PIXELS_PER_METRE.range().contains(pixelsPerMetre))) {
            throw wrongUsage(
                    isMap
                            ? "--pixels-per-metre must be from 0.001 to 1,000,000."
                            : "--pixels-per-metre is only for Tiled maps.");
        }
        return Optional.ofNullable(pixelsPerMetre)
                .or(() -> earlier.flatMap(root -> root.find(Imported.PIXELS_PER_METRE)))
                .stream()
                .mapToDouble(Double::doubleValue)
                .findFirst();
    }

    private int write(Scene scene, Project target, boolean replacesAnother, Path origin) throws IOException {
        boolean hadComments = ImportSource.isScene(origin) && hasComments(origin);
        createFolderOf(output);
        SceneFile.write(output, scene, target.components());
        if (replacesAnother) {
            err().println(output + " existed already, and was replaced.");
        }
        if (hadComments) {
            err().println("The comments that " + origin + " had are not in the result.");
        }
        out().println("Wrote " + output);
        return reportProblems(output, Blueprint.of(scene, target));
    }

    private void tell(Report report) {
        out().println(report.heading() + ". " + report.summary());
        report.notes().forEach(note -> out().println("- " + note));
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
        PatchedScene read = PatchedScene.read(input, projectOf(input));
        Project source = read.project();
        Scene scene = read.scene();
        source.problems().stream()
                .filter(problem -> !target.problems().contains(problem))
                .forEach(problem -> err().println(problem.message()));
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
}
