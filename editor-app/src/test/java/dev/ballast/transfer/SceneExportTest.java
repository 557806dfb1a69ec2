package dev.ballast.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.GltfPreset;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Bounds;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneExportTest {
    private static final Blueprint DOLL = Blueprint.of(
            Scene.of(Entity.of("doll")
                    .with(Entity.POSITION, new Vector3d(3, 1, 0))
                    .with(Entity.SCALE, new Vector3d(-2, 2, 2))
                    .with(Ragdoll.MODEL, "models/mannequin.glb")
                    .with(Ragdoll.HEIGHT, 1.5)),
            Project.defaults().withRoot(Samples.ROOT.resolve("scenes")));

    @ParameterizedTest
    @CsvSource({"KHR,''", "GODOT,' bone'"})
    void aSkinStandsWhereItsRagdollDoesAndFollowsItsBones(GltfPreset preset, String suffix) throws IOException {
        Export export = SceneExport.glb(DOLL, preset);
        Model model = Model.read("doll.glb", Assets.from(path -> new ByteArrayInputStream(export.bytes())));
        Bounds bounds = model.toMesh().bounds();
        assertThat(bounds.min().y()).isCloseTo(1, within(1e-3));
        assertThat(bounds.max().y()).isCloseTo(4, within(1e-3));
        assertThat(bounds.min().x() + bounds.max().x()).isCloseTo(6, within(1e-3));
        String head = DOLL.scene().entity("doll/head").displayName() + suffix;
        int node = model.indexOf(head).orElseThrow();
        assertThat(model.restPose()
                        .get(node)
                        .getTranslation(new Vector3d())
                        .distance(DOLL.body("doll/head").orElseThrow().pose().position()))
                .isLessThan(1e-6);
        List<Matrix4d> lifted = model.restPose();
        lifted.get(node).translateLocal(0, 5, 0);
        float[] heights = model.surfaces().stream()
                .map(surface -> surface.positionsIn(lifted))
                .reduce(new float[] {Float.MAX_VALUE, 0}, (range, points) -> {
                    for (int at = 1; at < points.length; at += 3) {
                        range[0] = Math.min(range[0], points[at]);
                        range[1] = Math.max(range[1], points[at]);
                    }
                    return range;
                });
        assertThat(heights).as("the feet stay, and the crown rises").containsExactly(new float[] {1, 9}, within(1e-3f));
        assertThat(export.notes()).anyMatch(note -> note.startsWith("Ragdolls are limp"));
    }
}
