package dev.ballast.cli;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.internal.Rig;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ragdoll",
        description = {
            "Makes a scene with a rigged model's ragdoll, standing limp on a floor whose top is y = 0.",
            "A model from outside the scene's project is copied into it."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RagdollCommand extends Subcommand {
    private static final String ID = "ragdoll";

    @Parameters(paramLabel = "MODEL", description = "A .glb or .gltf file with a skin.")
    private Path input;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SCENE",
            description = "The scene to write, NAME.scene.json.")
    private Path output;

    @Option(
            names = "--height",
            paramLabel = "M",
            description = "How tall it stands, in metres. Left out: the model's own height.")
    private @Nullable Double height;

    @Option(
            names = "--mass",
            paramLabel = "KG",
            description = "Its whole mass, in kilograms. Left out: from its volume.")
    private @Nullable Double mass;

    @Override
    int run() throws IOException {
        if (!endsWith(output, SceneFile.ENDING)) {
            throw wrongUsage("Ballast writes only scenes, so " + output + " must end in " + SceneFile.ENDING + ".");
        }
        Entity sized = with(with(Entity.of(ID), "--height", Ragdoll.HEIGHT, height), "--mass", Ragdoll.MASS, mass);
        Path model = existingFile(input);
        Project project = projectOf(output);
        // A model that makes no ragdoll is refused before anything is written.
        Rig rig = rigOf(sized, model, project);
        String path = new AssetCopier(project, output, copy -> out().println("Added " + copy)).bringModel(model);
        Scene scene = Scene.of(
                floorFor(rig),
                sized.with(Entity.NAME, stemOf(model))
                        .with(Ragdoll.MODEL, path)
                        .with(Animation.COMPONENT)
                        .with(Muscle.COMPONENT));
        boolean replaces = Files.exists(output);
        createFolderOf(output);
        SceneFile.write(output, scene, project.components());
        if (replaces) {
            err().println(output + " existed already, and was replaced.");
        }
        Blueprint blueprint = Blueprint.of(scene, project);
        out().println("Wrote " + output);
        BoundRig.of(blueprint, ID).ifPresent(puppet -> describe(puppet, blueprint));
        return reportProblems(output, blueprint);
    }

    private Entity with(Entity owner, String option, Property<Double> key, @Nullable Double value) {
        if (value == null) {
            return owner;
        }
        Interval range = key.range();
        if (!range.contains(value)) {
            throw wrongUsage(option + " must be from " + Data.format(range.min()) + " to " + Data.format(range.max())
                    + ", not " + (Double.isFinite(value) ? Data.format(value) : value.toString()) + ".");
        }
        return owner.with(key, value);
    }

    private static Rig rigOf(Entity owner, Path model, Project project) throws IOException {
        Path folder =
                project.root().filter(model::startsWith).orElseGet(() -> Objects.requireNonNull(model.getParent()));
        return Rig.of(owner.with(Ragdoll.MODEL, AssetPaths.of(folder, model)), Assets.from(AssetSource.folder(folder)));
    }

    private static Entity floorFor(Rig rig) {
        double thickness = Math.ceil(rig.height() / 2);
        return Entity.of("floor")
                .with(Entity.NAME, "Floor")
                .with(Entity.POSITION, new Vector3d(0, -thickness / 2, 0))
                .with(Collider.SIZE, new Vector3d(20, 1, 20).mul(thickness));
    }

    private void describe(BoundRig puppet, Blueprint blueprint) {
        List<String> bones = puppet.bones();
        double kilograms = bones.stream()
                .flatMap(bone -> blueprint.body(bone).stream())
                .mapToDouble(body -> body.mass().mass())
                .sum();
        out().println(bones.size() + (bones.size() == 1 ? " bone, " : " bones, ")
                + rounded(puppet.rig().height()) + " m tall, " + rounded(kilograms) + " kg, limp: "
                + bones.stream()
                        .map(bone -> blueprint.scene().entity(bone).get(Bone.PART))
                        .collect(Collectors.joining(", ")));
    }

    private static String rounded(double value) {
        return Data.format(new BigDecimal(value).round(new MathContext(3)).doubleValue());
    }
}
