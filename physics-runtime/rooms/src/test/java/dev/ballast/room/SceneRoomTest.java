package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.character.CharacterController;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneRoomTest {
    private static final Path ROOT = Path.of(System.getProperty("ballast.root"));

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void onTheDropBoardEachSteersABallAndAllEndWithTheServersState(String engine) throws IOException {
        try (Hall hall = serve(ROOT.resolve("scenes/drop-board.scene.json"), engine)) {
            List<RoomClient> clients = List.of(join(hall), join(hall), join(hall), join(hall));
            List<Double> ways = List.of(1.0, -1.0, 1.0, -1.0);
            for (int i = 0; i < clients.size(); i++) {
                clients.get(i)
                        .set(clients.get(i).player(), SceneRoom.intentsOf(Controls.NONE.withMove(ways.get(i), 0)));
            }
            hall.tickUntil(
                    () -> hall.room().entities(SceneRoom.PLAYER).stream().allMatch(ball -> ball.number("right") != 0));
            hall.tick(20 * 30);
            clients.forEach(hall::awaitSameState);

            assertThat(hall.entity("player-1").number("x"))
                    .as("steered away from the left")
                    .isGreaterThan(-4);
            assertThat(hall.entity("player-2").number("x"))
                    .as("steered away from the right")
                    .isLessThan(4);
            assertThat(hall.room().entities(SceneRoom.PLAYER))
                    .allMatch(ball -> ball.number("y") > 0 && ball.number("y") < 4);
            assertThat(clients.get(0).scene().orElseThrow().bodies())
                    .hasSameSizeAs(hall.room().simulation().blueprint().bodies());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void playersOfAFrozenSceneStartApartAsWhatItsSpawnPointsSay(String engine) throws IOException {
        try (Hall hall =
                serve(ROOT.resolve("physics-runtime/gameplay/src/test/resources/frozen/1/spawns.scene.json"), engine)) {
            RoomClient walker = join(hall);
            IntStream.range(0, 2)
                    .forEach(each -> assertThatCode(() -> join(hall)).doesNotThrowAnyException());
            hall.tick(100);

            assertThat(hall.entity("player-1").number("y")).isCloseTo(0.9, within(0.02));
            assertThat(hall.entity("player-2").number("y")).isCloseTo(0.25, within(0.02));
            assertThat(Math.abs(hall.entity("player-3").number("x")
                            - hall.entity("player-1").number("x")))
                    .isGreaterThan(0.7);

            walker.set(walker.player(), SceneRoom.intentsOf(Controls.NONE.withMove(0, 1)));
            hall.tickUntil(() -> hall.entity("player-1").number("forward") == 1);
            int second = (int) Math.round(1 / hall.server.tickSeconds());
            hall.tick(second);
            double before = hall.entity("player-1").number("z");
            hall.tick(second);
            assertThat(before - hall.entity("player-1").number("z"))
                    .isCloseTo(Entity.of("any").get(CharacterController.WALK_SPEED), within(0.01));
        }
    }

    @Test
    void aClientGetsTheModelsThatTheSceneUsesAndNoOtherFile() throws IOException {
        Path file = ROOT.resolve("scenes/ragdolls.scene.json");
        try (Hall hall = serve(file, "jolt")) {
            Blueprint shown = join(hall).scene().orElseThrow();

            assertThat(shown.problems()).isEmpty();
            assertThat(shown.bodies())
                    .extracting(BodyPlan::id)
                    .containsExactlyInAnyOrderElementsOf(hall.room().simulation().blueprint().bodies().stream()
                            .map(BodyPlan::id)
                            .toList());
            assertThat(SceneBundle.filesOf(hall.room().simulation().blueprint()))
                    .containsOnlyKeys("models/mannequin.glb");
        }
    }

    @Test
    void theManualsJavaScriptClientSteersItsBallAndEndsWithTheServersState() throws IOException, InterruptedException {
        assumeTrue(hasNode(), "Node 20.10 or later is not installed.");
        try (Hall hall = serve(ROOT.resolve("scenes/drop-board.scene.json"), "box2d")) {
            Process node = new ProcessBuilder(
                            "node",
                            "--experimental-websocket",
                            ROOT.resolve("docs/room-client.mjs").toString(),
                            hall.server.address().toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                hall.tickUntil(() -> hall.room()
                        .find("player-1")
                        .filter(ball -> ball.number("right") == 1)
                        .isPresent());
                hall.tick(200);
                Map<String, Double> heights = new HashMap<>();
                hall.room().entities.forEach((id, entity) -> heights.put(id, entity.number("y")));
                double x = hall.entity("player-1").number("x");
                hall.server.close();
                JsonNode seen = Wire.JSON.readTree(node.getInputStream());

                assertThat(node.waitFor()).isZero();
                assertThat(seen.valueStream()
                                .collect(Collectors.toMap(
                                        entity -> entity.path("id").asText(),
                                        entity -> entity.at("/fields/y").asDouble())))
                        .isEqualTo(heights);
                assertThat(seen.get(seen.size() - 1).at("/fields/x").asDouble()).isEqualTo(x);
                assertThat(seen.get(seen.size() - 1).at("/fields/name").asText())
                        .isEqualTo("Node");
            } finally {
                node.destroyForcibly();
            }
        }
    }

    @Test
    void aPlayerGetsAnIdThatTheSceneLacksAndANewAvatarWhenAScriptRemovesIt() throws IOException {
        Blueprint floor = Hall.floorOn("jolt");
        try (Hall hall = new Hall(() -> SceneRoom.open(
                "trap", floor.update(floor.authored().add(Entity.of("player-1"))), ServerOptions.DEFAULTS))) {
            String id = join(hall).player();
            hall.room().simulation().submit(Input.edit(List.of(new SceneChange.Remove(id))));
            hall.tick(2);

            assertThat(id).isEqualTo("player-2");
            assertThat(hall.room().simulation().body(id)).isPresent();
        }
    }

    @Test
    void aRebuildKeepsWhatHasBrokenTakesUpWhatTheDesignerHasMovedAndRefusesAnotherScenesFile(@TempDir Path folder)
            throws IOException {
        Entity crate = Entity.of("crate")
                .with(RigidBody.MASS, 10.0)
                .with(Collider.COMPONENT)
                .with(Entity.POSITION, new Vector3d(5, 3, 0));
        Entity hook = Entity.of("hook")
                .with(Entity.POSITION, new Vector3d(5, 3, 0))
                .with(Joint.BODY2, "crate")
                .with(Joint.BREAK_FORCE, 1.0);
        Entity keg = crate.withId("keg").with(Entity.POSITION, new Vector3d(-5, 0.5, 0));
        Blueprint floor = Hall.floorOn("jolt");
        Blueprint first = floor.update(floor.authored().add(crate).add(hook).add(keg));
        Blueprint second = first.update(first.authored().replace(keg.with(Entity.POSITION, new Vector3d(-9, 0.5, 0))));
        ServerOptions kept = ServerOptions.DEFAULTS.withSnapshotFile(folder.resolve("yard.room"));
        try (Hall hall = new Hall(() -> SceneRoom.open("yard", first, kept))) {
            RoomClient ann = join(hall);
            hall.tick(60);
            hall.server.close();
            Hall.await(ann::wasLost);
        }

        assertThatThrownBy(() -> SceneRoom.open("cellar", second, kept)).hasMessageContaining("of the room \"yard\"");
        try (Hall hall = new Hall(() -> SceneRoom.open("yard", second, kept))) {
            join(hall);
            hall.tick(30);

            assertThat(hall.entity("crate").number("y")).isCloseTo(0.5, within(0.02));
            assertThat(hall.entity("keg").number("x")).isCloseTo(-9, within(0.01));
        }
    }

    private static boolean hasNode() throws InterruptedException {
        try {
            return new ProcessBuilder("node", "--experimental-websocket", "-e", "WebSocket")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException notInstalled) {
            return false;
        }
    }

    private static RoomClient join(Hall hall) throws IOException {
        return hall.admit(() -> RoomClient.join(hall.server.address(), SceneRoom.joinOptions()));
    }

    private static Hall serve(Path file, String engine) throws IOException {
        Project project = ProjectFile.projectOf(file.toAbsolutePath())
                .withBackends(Backends.of(Backends.installed().find(engine).orElseThrow()));
        return new Hall(() -> SceneRoom.open(
                "sample", Blueprint.of(SceneFile.read(file, project.components()), project), ServerOptions.DEFAULTS));
    }
}
