package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.file.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplesTest {
    private static final Path SAMPLES = Path.of(System.getProperty("ballast.root"), "scenes");

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            return files.filter(file -> file.toString().endsWith(SceneFile.ENDING))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Arguments> samplesOnEachEngine() throws IOException {
        // The obstacle courses are played through in CourseTest.
        return samples().stream()
                .filter(sample -> !sample.startsWith(SAMPLES.resolve("obstacle-course")))
                .flatMap(sample ->
                        Stream.of(Arguments.of(sample, "jolt", "box2d"), Arguments.of(sample, "bullet", "dyn4j")));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void hasNoProblemsAndIsSavedWithTheSameBytes(Path sample, @TempDir Path folder) throws IOException {
        Path copy = folder.resolve("copy.scene.json");

        Run.of("convert", sample, copy, "--trust");

        assertThat(Run.of("check", sample, copy, "--trust", "--json")
                        .json()
                        .get("problems")
                        .findValuesAsText("message"))
                .allMatch(message -> message.startsWith("The component \"script:"));
        assertThat(Run.of("check", sample, "--trust").out()).endsWith("no problems" + System.lineSeparator());
        assertThat(copy).hasSameBinaryContentAs(sample);
    }

    @ParameterizedTest
    @MethodSource("samplesOnEachEngine")
    void nothingFallsOutOfTheWorldOrComesApart(Path sample, String engine3d, String engine2d) throws IOException {
        JsonNode result = Run.of("simulate", sample, "--backend-3d", engine3d, "--backend-2d", engine2d, "--json")
                .json();

        assertThat(result.get("problems")).isEmpty();
        assertThat(result.get("bodies").properties())
                .isNotEmpty()
                .allSatisfy(body -> assertThat(body.getValue().at("/position/1").asDouble())
                        .as(body.getKey())
                        .isBetween(-0.05, sample.toString().matches(".*(-2d|drop-board)\\..*") ? 10.0 : 6.5));
        assertThat(result.get("joints").properties())
                .filteredOn(joint -> !joint.getValue().get("broken").asBoolean())
                .allSatisfy(joint -> assertThat(joint.getValue().get("gap").asDouble())
                        .as(joint.getKey())
                        .isLessThan(0.02));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void thePlaygroundsChainReactionsRunToTheirEnds(String backend) throws IOException {
        JsonNode result = simulate("playground", backend);

        assertThat(result.at("/joints/hinge/position").asDouble())
                .as("the ball opens the door")
                .isGreaterThan(45);
        assertThat(result.at("/bodies/domino-20/position/1").asDouble())
                .as("the last domino lies")
                .isLessThan(0.1);
        assertThat(result.at("/bodies/brick-20/position/1").asDouble())
                .as("the wall's top is down")
                .isLessThan(1);
        assertThat(result.at("/joints/axle/position").asDouble())
                .as("the seesaw tips")
                .isCloseTo(15, within(2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void theGallerysJointsComeToRestOnTheirLimits(String backend) throws IOException {
        JsonNode result = simulate("joints", backend);
        JsonNode joints = result.get("joints");

        assertThat(joints.at("/hinge/position").asDouble()).isCloseTo(-75, within(1.0));
        assertThat(joints.at("/slider/position").asDouble()).isCloseTo(2.2, within(0.01));
        assertThat(joints.at("/rope/position").asDouble()).isCloseTo(2.2, within(0.02));
        assertThat(joints.at("/rod/position").asDouble()).isCloseTo(Math.hypot(1.2, 1.6), within(0.02));
        assertThat(subjectsOf(result, "jointBroke")).containsExactly("thin-rope");
        assertThat(subjectsOf(result, "triggerEntered")).contains("drop-zone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void theCarReachesTheFinishBeforeTheBoulderBreaksTheBridge(String backend) throws IOException {
        JsonNode result = simulate("playground-2d", backend);

        assertThat(result.get("events").findValuesAsText("type")).containsSubsequence("triggerEntered", "jointBroke");
        assertThat(result.at("/bodies/chassis/position/0").asDouble()).isGreaterThan(8);
        assertThat(result.at("/bodies/boulder/position/1").asDouble()).isLessThan(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void inThe2dGalleryOnlyTheWeldBreaksAndTheMotorKeepsItsSpeed(String backend) throws IOException {
        JsonNode result = simulate("joints-2d", backend);

        assertThat(subjectsOf(result, "jointBroke")).containsExactly("weld");
        assertThat(result.at("/joints/hinge/position").asDouble()).isCloseTo(-75, within(2.5));
        assertThat(result.at("/bodies/flywheel/angularVelocity/2").asDouble()).isCloseTo(120, within(2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void bothWorldsMotorsKeepTurning(String backend) throws IOException {
        JsonNode bodies = simulate("two-worlds", backend).get("bodies");

        assertThat(bodies.at("/drum/angularVelocity/2").asDouble()).isCloseTo(40, within(4.0));
        assertThat(bodies.at("/rotor/angularVelocity/1").asDouble()).isCloseTo(70, within(7.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet"})
    void theLimpMannequinEndsBelowTheStairsAndTheOthersStayUp(String backend) throws IOException {
        JsonNode bodies = Run.of(
                        "simulate",
                        SAMPLES.resolve("ragdolls.scene.json"),
                        "--backend-3d",
                        backend,
                        "--steps",
                        240,
                        "--json")
                .json()
                .get("bodies");

        assertThat(bodies.at("/limp~1pelvis/position/1").asDouble()).isBetween(0.05, 0.8);
        assertThat(bodies.at("/powered~1head/position/1").asDouble()).isCloseTo(1.6, within(0.1));
        assertThat(bodies.at("/animated~1head/position/1").asDouble()).isCloseTo(1.6, within(0.01));
    }

    private static List<String> subjectsOf(JsonNode result, String eventType) {
        return result.get("events")
                .valueStream()
                .filter(event -> event.get("type").asText().equals(eventType))
                .map(event -> event.get("a").asText())
                .toList();
    }

    private static JsonNode simulate(String name, String backend) throws IOException {

        return Run.of("simulate", SAMPLES.resolve(name + SceneFile.ENDING), "--switch", "0:" + backend, "--json")
                .json();
    }
}
