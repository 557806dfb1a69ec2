package dev.ballast.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("corpus")
class CorpusTest {
    private static final Path RIGS =
            Path.of(System.getProperty("ballast.root"), "../shared/data/rigs").normalize();
    private static final Project PROJECT = Project.defaults().withRoot(RIGS);

    @BeforeEach
    void needsTheCorpus() {
        Assumptions.assumeTrue(Files.isDirectory(RIGS), "The corpus is not at " + RIGS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void everyModelFallsAndLiesStill(String backend) throws IOException {
        try (Stream<Path> files = Files.list(RIGS)) {
            List<String> models = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".glb"))
                    .sorted()
                    .toList();
            assertThat(models).isNotEmpty().allSatisfy(model -> {
                Fall fall = new Fall(Entity.of(Fall.DOLL).with(Ragdoll.MODEL, model), PROJECT, backend);
                assertThat(fall.faults()).isEmpty();
                assertThat(fall.pop()).isLessThan(0.01);
                assertThat(fall.trunkHeight()).as("the trunk lies flat").isLessThan(0.17);
                assertThat(fall.tear()).as("the skin is whole").isLessThan(0.15);
            });
        }
    }

    /** The file has Mixamo's skeleton with Z up, and no mesh, so each bone gets a round limb here. */
    @Test
    void mixamosSkeletonIsRecognised(@TempDir Path folder) throws IOException {
        Creature person = new Creature("Mixamo");
        addChildren(
                new JsonMapper()
                        .readTree(RIGS.resolve("rig.mixamo.json").toFile())
                        .get("bones"),
                "",
                person);
        Generated ragdoll = Generated.from(person.file(), folder);
        assertThat(ragdoll.nodes())
                .containsAllEntriesOf(Map.of(
                        "pelvis",
                        "mixamorig:Hips",
                        "head",
                        "mixamorig:Head",
                        "left-upper-arm",
                        "mixamorig:LeftArm",
                        "right-forearm",
                        "mixamorig:RightForeArm",
                        "left-hand",
                        "mixamorig:LeftHand",
                        "left-thigh",
                        "mixamorig:LeftUpLeg",
                        "right-shin",
                        "mixamorig:RightLeg",
                        "left-foot",
                        "mixamorig:LeftFoot"))
                .hasSizeLessThanOrEqualTo(17);
        assertThat(ragdoll.foldOf("left-shin").z).isLessThan(-0.9);
        assertThat(List.of("jolt", "bullet"))
                .allSatisfy(engine -> assertThat(ragdoll.fall(engine).faults()).isEmpty());
    }

    private static void addChildren(JsonNode bones, String parent, Creature person) {
        for (Map.Entry<String, JsonNode> bone : bones.properties()) {
            if (bone.getValue().get("parent").asText().equals(parent)) {
                Vector3d from = point(bone.getValue().get("head"));
                Vector3d to = point(bone.getValue().get("tail"));
                double radius =
                        bone.getKey().matches(".*(Hips|Spine.?|Head)") ? 0.1 : Math.min(0.05, from.distance(to) / 4);
                addChildren(bones, person.bone(bone.getKey(), parent, from, to, radius), person);
            }
        }
    }

    private static Vector3d point(JsonNode end) {
        JsonNode at = end.get("default_position");
        return new Vector3d(
                at.get(0).asDouble(), at.get(1).asDouble(), at.get(2).asDouble());
    }
}
