package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
    private static final String CRATE_OVER_FLOOR = """
            {id: 'floor', position: [0, -0.5, 0], components: {collider: {size: [20, 1, 20]}}},
            {id: 'crate', position: [0, 5.5, 0], components: {rigidBody: {mass: 3}, collider: {}}},
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void aCrateLandsWhenFreeFallSaysAndComesToRest(String backend) throws IOException {
        Run run = simulate(CRATE_OVER_FLOOR, "--backend-3d", backend);
        JsonNode result = run.json();

        assertThat(run.status()).isZero();
        assertThat(result.fieldNames())
                .toIterable()
                .containsExactly("backends", "steps", "hash", "bodies", "joints", "events", "problems");
        assertThat(result.at("/backends/3d").asText()).isEqualTo(backend);
        assertThat(result.get("steps").asInt()).isEqualTo(600);
        assertThat(result.get("hash").asText()).matches("[0-9a-f]{16}");
        assertThat(result.get("bodies").fieldNames()).toIterable().containsExactly("crate");
        assertThat(result.at("/bodies/crate/position/1").asDouble()).isCloseTo(0.5, within(0.03));
        assertThat(result.at("/bodies/crate/mass").asDouble()).isEqualTo(3);
        assertThat(result.at("/bodies/crate/sleeping").asBoolean()).isTrue();
        assertThat(result.at("/events/0").toString())
                .endsWith("\"type\":\"collisionStarted\",\"a\":\"crate\",\"b\":\"floor\"}");
        assertThat(result.at("/events/0/step").asDouble()).isCloseTo(60 * Math.sqrt(2 * 5 / 9.81), within(2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void anglesAreInDegrees(String backend) throws IOException {
        JsonNode result =
                simulate("""
                {id: 'wheel', components: {rigidBody: {angularVelocity: [0, 30, 0], angularDamping: 0}, collider: {}}},
                {id: 'axle', components: {joint: {kind: 'revolute', body2: 'wheel', axis: [0, 1, 0]}}}
                """, "--steps", "120", "--backend-3d", backend).json();

        assertThat(result.at("/bodies/wheel/angularVelocity/1").asDouble()).isCloseTo(30, within(0.1));
        assertThat(result.at("/bodies/wheel/quaternion/1").asDouble()).isCloseTo(0.5, within(0.005));
        assertThat(result.at("/joints/axle/position").asDouble()).isCloseTo(60, within(0.5));
    }

    @Test
    void aFallGoesOnThroughSwitches() throws IOException {
        JsonNode result = simulate(
                        CRATE_OVER_FLOOR,
                        "--steps",
                        "30",
                        "--switch",
                        "20:bullet",
                        "--switch",
                        "10:Jolt",
                        "--switch",
                        "5:bullet")
                .json();

        assertThat(result.at("/backends/3d").asText()).isEqualTo("bullet");
        assertThat(result.at("/bodies/crate/linearVelocity/1").asDouble()).isCloseTo(-9.81 / 2, within(0.01));
    }

    @Test
    void theProjectChoosesTheEngineUnlessTheCommandLineDoes() throws IOException {
        Files.writeString(folder.resolve("project.toml"), "[physics]\nbackend_3d = 'bullet'");

        assertThat(simulate(CRATE_OVER_FLOOR).json().at("/backends/3d").asText())
                .isEqualTo("bullet");
        assertThat(simulate(CRATE_OVER_FLOOR, "--backend-3d", "jolt")
                        .json()
                        .at("/backends/3d")
                        .asText())
                .isEqualTo("jolt");
    }

    @Test
    void aMistakeGivesStatusOneAndTheRestStillRuns() throws IOException {
        Run run = simulate(CRATE_OVER_FLOOR + "{id: 'bad', components: {collider: {shape: 'sphere', radius: -1}}}");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().at("/problems/0").toString()).contains("\"severity\":\"error\",\"entity\":\"bad\"");
        assertThat(run.json().at("/bodies/crate/position/1").asDouble()).isCloseTo(0.5, within(0.03));
    }

    @Test
    void withoutJsonTheBodiesAreATable() throws IOException {
        Run run = Run.of("simulate", Run.scene(folder.resolve("a.scene.json"), CRATE_OVER_FLOOR), "--steps", "0");

        assertThat(run.out()).startsWith("Ran 0 steps").containsPattern("crate +0.000 +5.500 +0.000 +0.000 +awake");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --backend-3d | havok     | Choose from jolt, bullet
            --switch     | 5:havok   | no backend "havok"
            --switch     | bullet    | such as 120:bullet
            --switch     | -1:bullet | such as 120:bullet
            --steps      | -1        | 0 or more
            --steps      | many      | --steps
            --fast       | 1         | --fast
            """)
    void wrongUsageGetsOneMessage(String flag, String value, String cause) throws IOException {
        simulate(CRATE_OVER_FLOOR, flag, value).assertRefused(cause);
    }

    @Test
    void theTablesGiveNamesBesideIds() throws IOException {
        Path scene = Run.scene(folder.resolve("a.scene.json"), """
                {id: 'x7', name: 'Door', components: {rigidBody: {}, collider: {}}},
                {id: 'k2', name: 'Hinge', components: {joint: {kind: 'revolute', body2: 'x7'}}}
                """);

        assertThat(Run.of("simulate", scene, "--steps", 1).out()).contains("Door (x7)", "Hinge (k2)");
    }

    private Run simulate(String entities, String... flags) throws IOException {
        Path scene = Run.scene(folder.resolve("a.scene.json"), entities);
        return Run.of(Stream.concat(Stream.of("simulate", scene, "--json"), Stream.of(flags))
                .toArray());
    }
}
