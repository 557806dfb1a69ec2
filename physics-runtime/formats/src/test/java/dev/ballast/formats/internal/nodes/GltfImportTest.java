package dev.ballast.formats.internal.nodes;

import static dev.ballast.formats.internal.nodes.Trial.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfImportTest {
    private static final List<String> FILES = List.of(
            "motion",
            "mass",
            "shapes",
            "meshes",
            "materials",
            "filters",
            "triggers",
            "limits",
            "drives",
            "names",
            "omi");
    private static final ObjectMapper JSON = new ObjectMapper();

    private static Import read(byte[] file) throws IOException, InterruptedException {
        return Importer.of(Assets.from(path -> new ByteArrayInputStream(file))).read("level.gltf");
    }

    @Test
    void omisDialectsGiveTheSameCapsuleAndKeepGodotsMeanings() throws Exception {
        try (Trial trial = new Trial("omi", "jolt").run(1)) {
            assertThat(trial.shape("current")).isEqualTo(trial.shape("godot")).isEqualTo(new Shape.Capsule(0.5, 0.5));
            assertThat(trial.shape("drum")).isEqualTo(new Shape.Cylinder(0.5, 1));
            assertThat(trial.at("drum").x()).isCloseTo(1, within(0.001));
            assertThat(trial.body("drum").mass().inertia().y()).isCloseTo(3 * 0.5 * 0.5 / 2, within(1e-6));
            assertNear(trial.body("hammer").mass().frame().position(), 0, 0, 0, 1e-9);
            assertThat(trial.entity("pin").get(Joint.KIND)).isEqualTo(JointKind.REVOLUTE);
            assertThat(trial.at("hammer").distance(9, -1, 0)).isCloseTo(1, within(0.01));
        }
    }

    @Test
    void godotsAndUnrealsNamesMakeColliders() throws Exception {
        try (Trial trial = new Trial("names", "jolt")) {
            Function<Entity, String> described = entity -> entity.displayName()
                    + (entity.has(Collider.COMPONENT) ? " " + entity.get(Collider.SHAPE) : "")
                    + (entity.get(Visual.MESH).isEmpty() ? "" : " seen");
            assertThat(trial.blueprint.scene().children(Draft.ROOT))
                    .map(trial::entity)
                    .map(described)
                    .containsExactly(
                            "Wall-col MESH seen",
                            "Wall-colonly.001 MESH",
                            "Rock_convcolonly HULL",
                            "Rock-convcol HULL seen",
                            "Crate seen",
                            "UCX_Crate_01 HULL",
                            "UBX_Crate_02 BOX",
                            "USP_Crate_03 SPHERE",
                            "UCP_Crate_04 CAPSULE",
                            "Barrel-rigid HULL seen",
                            "Protocol seen");
            BodyPlan box = trial.body("UBX_Crate_02");
            assertNear(box.boundsOf(box.colliders().get(0)).max(), 19, 1.25, 0.5, 1e-6);
            BodyPlan capsule = trial.body("UCP_Crate_04");
            assertNear(capsule.boundsOf(capsule.colliders().get(0)).size(), 2, 0.5, 0.5, 1e-6);
            assertThat(trial.shape("USP_Crate_03")).isEqualTo(new Shape.Sphere(0.5));
            assertThat(trial.body("Barrel-rigid").type()).isEqualTo(BodyType.DYNAMIC);
            assertThat(trial.notes()).contains("Guide-noimp");
        }
    }

    @Test
    void aModelWithNoPhysicsBecomesSceneryAndSaysSo() throws Exception {
        String plain = new String(Trial.bytesOf("names.gltf"), StandardCharsets.UTF_8)
                .replaceAll("[-_](conv)?col(only)?|-rigid|-noimp|U[BCS][XP]_", "");
        Import imported = read(plain.getBytes(StandardCharsets.UTF_8));
        assertThat(imported.contents()).isEqualTo("0 bodies, 12 colliders and 0 joints");
        assertThat(imported.scene().entity("Crate_02").get(Collider.MESH)).isEqualTo("level.gltf#Plank");
        assertThat(imported.notes()).singleElement().asString().contains("has no physics");
    }

    @Test
    void filtersThatOutnumberTheLayersBecomeIgnoreLists() throws Exception {
        String filters = IntStream.range(0, 40)
                .mapToObj(i ->
                        "{\"collisionSystems\": [\"s" + i + "\"], \"notCollideWithSystems\": [\"s" + (i + 1) + "\"]}")
                .collect(Collectors.joining(","));
        String nodes = IntStream.range(0, 40)
                .mapToObj(i -> "{\"name\": \"n" + i
                        + "\", \"extensions\": {\"KHR_physics_rigid_bodies\": {\"collider\": {\"geometry\": {\"shape\": 0}, \"collisionFilter\": "
                        + i + "}}}}")
                .collect(Collectors.joining(","));
        String file = """
{"asset": {"version": "2.0"}, "nodes": [%s],
"extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]}, "KHR_physics_rigid_bodies": {"collisionFilters": [%s]}}}""".formatted(nodes, filters);
        assertThat(read(file.getBytes(StandardCharsets.UTF_8))
                        .scene()
                        .entity("n35")
                        .get(Collider.IGNORE))
                .containsExactly("n34", "n36");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
"shape": 0|"shape": 7|names extensions.KHR_implicit_shapes.shapes[7], which the file does not have
"radius": 0.25|"radius": -1|shapes[0].sphere.radius must be 0 or more
"mass": 2|"mass": "heavy"|motion.mass must be a number
"connectedNode": 2,|"connectedNode": 200,|names nodes[200]
"linearAxes": [0, 2]|"linearAxes": [0, 3]|must be 0, 1 or 2
"children": [2]|"children": [1]|loop""")
    void aMistakeIsNamedWithItsPlace(String sound, String broken, String message) throws IOException {
        byte[] file = new String(Trial.bytesOf("limits.gltf"), StandardCharsets.UTF_8)
                .replace(sound, broken)
                .getBytes(StandardCharsets.UTF_8);
        assertThatIOException()
                .isThrownBy(() -> read(file))
                .withMessageContaining("\"level.gltf\" cannot be imported")
                .withMessageContaining(message);
    }

    @Test
    void aChangedValueGivesASceneOrAMessage() throws Exception {
        Random random = new Random(7);
        List<String> values = List.of(
                "-1",
                "0",
                "1",
                "2",
                "0.5",
                "1e30",
                "-1e300",
                "1e-40",
                "null",
                "true",
                "\"x\"",
                "[]",
                "{}",
                "[0, 0, 0]",
                "[0, 0, 0, 0]");
        int imported = 0;
        for (int round = 0; round < 600; round++) {
            JsonNode file = JSON.readTree(Trial.bytesOf(FILES.get(round % FILES.size()) + ".gltf"));
            List<Consumer<JsonNode>> places = new ArrayList<>();
            gatherPlaces(file, places);
            places.get(random.nextInt(places.size())).accept(JSON.readTree(values.get(random.nextInt(values.size()))));
            try {
                assertThat(SceneFile.toText(read(JSON.writeValueAsBytes(file)).scene(), BuiltInComponents.installed()))
                        .doesNotContain("NaN", "Infinity");
                imported++;
            } catch (IOException refused) {
                assertThat(refused).hasMessageEndingWith(".").message().doesNotContain("Exception", "java.");
            }
        }
        assertThat(imported).isBetween(100, 500);
    }

    @Test
    void anInterruptCancelsIt() throws IOException {
        byte[] file = Trial.bytesOf("limits.gltf");
        Importer importer = Importer.of(Assets.from(path -> new ByteArrayInputStream(file)))
                .withProgress(done -> {
                    if (done > 0.5) {
                        Thread.currentThread().interrupt();
                    }
                });
        assertThatExceptionOfType(InterruptedException.class).isThrownBy(() -> importer.read("level.gltf"));
    }

    @Test
    void valuesBeyondTheirRangesAreBroughtInAndWhatStaysWrongIsNamed() throws Exception {
        Import imported = readQuoted("""
{'asset': {'version': '2.0'}, 'nodes': [
{'name': 'a', 'extensions': {'KHR_physics_rigid_bodies': {'motion': {'mass': 1, 'centerOfMass': [0, 1, 6e5]}}}},
{'name': 'vast', 'scale': [1e7, 1, 1], 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}}}}}],
'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}]}}}""");
        Trial.assertNear(imported.scene().entity("a").get(RigidBody.CENTER_OF_MASS), 0, 1, 1e5, 1e-9);
        assertThat(imported.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("\"centerOfMass\" beyond", "(\"a\")"),
                        note -> assertThat(note).contains("\"scale\" beyond", "(\"vast\")"),
                        note -> assertThat(note).contains("stays out of play", "(\"vast\")"));
    }

    @Test
    void aFloorWithNoThicknessGetsSome() throws Exception {
        Import imported = readQuoted("""
{'asset': {'version': '2.0'}, 'nodes': [
{'name': 'floor', 'scale': [5, 5, 5], 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'shape': 0}}}}}],
'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box', 'box': {'size': [2, 0, 2]}}]}}}""");
        Trial.assertNear(imported.scene().entity("floor").get(Collider.SIZE), 2, 0.01 / 5, 2, 1e-9);
        assertThat(imported.notes()).singleElement().asString().contains("1 cm thick");
    }

    @Test
    void theLargestFloatIsNoBoundAndALimitOfSeveralTurnsIsNoted() throws Exception {
        String hinge = """
{'asset': {'version': '2.0'}, 'nodes': [
{'name': 'pin', 'extensions': {'KHR_physics_rigid_bodies': {'joint': {'connectedNode': 1, 'joint': 0}}}},
{'extensions': {'KHR_physics_rigid_bodies': {'motion': {'mass': 1}}}}],
'extensions': {'KHR_physics_rigid_bodies': {'physicsJoints': [{'limits': [{'linearAxes': [0, 1, 2], 'max': 0},
{'angularAxes': [1, 2], 'max': 0}, {'angularAxes': [0], 'min': %s, 'max': 0}]}]}}}""";
        Import open = readQuoted(hinge.replace("%s", "-3.4028235e38"));
        assertThat(open.scene().entity("pin").get(Joint.LIMITS)).isEqualTo(new Interval(-Math.PI, 0));
        assertThat(open.notes()).isEmpty();
        assertThat(readQuoted(hinge.replace("%s", "-10")).notes())
                .singleElement()
                .asString()
                .contains("more than a whole turn");
    }

    @Test
    void anEarlierDraftIsNamed() {
        assertThatIOException()
                .isThrownBy(
                        () -> readQuoted(
                                "{'asset': {'version': '2.0'}, 'nodes': [{}], 'extensions': {'KHR_collision_shapes': {'shapes': []}}}"))
                .withMessageContaining("earlier draft");
    }

    @Test
    void aShapeOfAnEarlierGodotIsNoted() throws Exception {
        Import imported = readQuoted("""
{'asset': {'version': '2.0'}, 'nodes': [{'name': 'ball', 'extensions': {'OMI_physics_shape': {'shape': 0}}}],
'extensions': {'OMI_physics_shape': {'shapes': [{'type': 'sphere', 'radius': 2}]}}}""");
        assertThat(imported.notes()).singleElement().asString().contains("Godot 4.2", "ball");
    }

    private static Import readQuoted(String json) throws IOException, InterruptedException {
        return read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private static void gatherPlaces(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(key -> places.add(value -> object.set(key, value)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(index -> places.add(value -> array.set(index, value)));
        }
        node.forEach(child -> gatherPlaces(child, places));
    }
}
