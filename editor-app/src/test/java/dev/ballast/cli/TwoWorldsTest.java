package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwoWorldsTest {
    private static final String SCENE = """
            {id: 'crate', components: {rigidBody: {}, collider: {}}},
            {id: 'flat', components: {space2d: {}}},
            {id: 'zone', parent: 'flat', position: [0, -3], components: {collider: {sensor: true}}},
            {id: 'disc', parent: 'flat', components: {rigidBody: {mass: 2}, collider: {shape: 'sphere'}}},
            {id: 'pin', parent: 'flat', components: {joint: {kind: 'revolute', body2: 'disc', breakForce: 10}}}
            """;

    @TempDir
    Path folder;

    private Run simulate(String... flags) throws IOException {
        Path scene = Run.scene(folder.resolve("a.scene.json"), SCENE);
        return Run.of(Stream.concat(Stream.of("simulate", scene, "--steps", 90), Stream.of(flags))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void aDiscBreaksItsPinAndFallsThroughASensor(String backend) throws IOException {
        JsonNode result = simulate("--json", "--backend-2d", backend).json();

        assertThat(result.get("backends").toString()).isEqualTo("{\"3d\":\"jolt\",\"2d\":\"" + backend + "\"}");
        assertThat(result.at("/joints/pin/broken").asBoolean()).isTrue();
        assertThat(result.get("events"))
                .map(event ->
                        event.toString().replaceFirst("\"step\":\\d+,", "").replace('"', '\''))
                .containsExactly(
                        "{'type':'jointBroke','a':'pin'}",
                        "{'type':'triggerEntered','a':'zone','b':'disc'}",
                        "{'type':'triggerExited','a':'zone','b':'disc'}");
        assertThat(result.at("/events/1/step").asDouble()).isCloseTo(60 * Math.sqrt(2 * 2 / 9.81), within(3.0));
        assertThat(simulate("--backend-2d", backend).out()).containsPattern("pin .* broken");
    }

    @Test
    void switchingOneWorldLeavesTheOtherExactlyAsItWas() throws IOException {
        JsonNode plain = simulate("--json").json();
        JsonNode flat = simulate("--json", "--switch", "30:dyn4j").json();
        JsonNode solid = simulate("--json", "--switch", "30:bullet").json();

        assertThat(flat.get("backends")).map(JsonNode::asText).containsExactly("jolt", "dyn4j");
        assertThat(solid.get("backends")).map(JsonNode::asText).containsExactly("bullet", "box2d");
        assertThat(flat.at("/bodies/crate").toString())
                .isEqualTo(plain.at("/bodies/crate").toString());
        assertThat(solid.at("/bodies/disc").toString())
                .isEqualTo(plain.at("/bodies/disc").toString());
    }

    @Test
    void anEngineOfTheOtherDimensionIsRefused() throws IOException {
        simulate("--backend-2d", "jolt").assertRefused("no 2D backend \"jolt\". Choose from box2d, dyn4j");
    }
}
