package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    private static final String FLOOR =
            "{id: 'floor', position: [0, -0.5, 0], components: {collider: {size: [40, 1, 40]}}},";
    private static final String CRATE =
            "{id: 'crate', position: [0, 0.5, 0], components: {collider: {}, rigidBody: {}}},";

    /** It lands at 0.9 m/s, at which Bullet bounces and Jolt does not. */
    private static final String BALL =
            "{id: 'ball', name: '<script>x</script> & \"co\"', position: [0, 0.6, 0], components: {collider: {shape: 'sphere', restitution: 1},"
                    + " rigidBody: {gravityScale: 0, linearVelocity: [0, -0.9, 0]}}},";

    @TempDir
    Path folder;

    @Test
    void eachWorldOfARestingSceneAgrees() throws IOException {
        Run run = compare(
                FLOOR + CRATE + "{id: 'plane', components: {space2d: {}}},"
                        + (FLOOR + CRATE).replace("id: '", "parent: 'plane', id: 'flat-"),
                "--seconds",
                1,
                "--json");

        assertThat(run.status()).isZero();
        assertThat(run.json().get("outcome").asText()).isEqualTo("agree");
        assertThat(run.json().get("firstDivergence").isNull()).isTrue();
        assertThat(run.json().get("steps").asInt()).isEqualTo(60);
        assertThat(run.json().get("engines"))
                .extracting(engine -> engine.get("id").asText())
                .containsExactly("jolt", "bullet", "box2d", "dyn4j");
        assertThat(run.json().get("bodies"))
                .extracting(body ->
                        body.get("id").asText() + " " + body.get("engine").asText())
                .containsExactly("crate bullet", "flat-crate dyn4j");
    }

    @Test
    void theFirstDivergenceIsTheStepThatPassesTheTolerance() throws IOException {
        JsonNode first = compare(FLOOR + BALL, "--steps", 60, "--tolerance", 0.3, "--json")
                .json()
                .get("firstDivergence");

        // It falls 0.1 m to the floor, and on Bullet rises 0.3 m again, all at 0.9 m/s.
        assertThat(first.get("entity").asText()).isEqualTo("ball");
        assertThat(first.get("engine").asText()).isEqualTo("bullet");
        assertThat(first.get("began").asDouble()).isCloseTo(60 * 0.1 / 0.9, within(2.0));
        assertThat(first.get("step").asDouble()).isCloseTo(60 * 0.4 / 0.9, within(2.0));
    }

    @Test
    void aRealDifferenceExitsWith1UnlessTheToleranceCoversIt() throws IOException {
        Run run = compare(FLOOR + BALL, "--steps", 60);

        assertThat(run.status()).isEqualTo(1);
        assertThat(compare(FLOOR + BALL, "--steps", 60, "--allow-chaos").status())
                .isEqualTo(1);
        assertThat(run.out())
                .startsWith("The choice of engine changes this scene.")
                .containsPattern("co\" +differs");
        assertThat(compare(FLOOR + BALL, "--steps", 60, "--tolerance", 2, "--backends", "BULLET")
                        .status())
                .isZero();
    }

    @Test
    void chaosFailsUnlessItIsAllowed() throws IOException {
        String tower = FLOOR
                + IntStream.range(0, 3)
                        .mapToObj(i -> "{id: 'b" + i + "', position: [" + 0.0005 * i + ", " + (0.5 + i)
                                + ", 0], components: {collider: {shape: 'sphere'}, rigidBody: {canSleep: false}}},")
                        .collect(Collectors.joining());
        Run run = compare(tower, "--seconds", 5);

        assertThat(run.out()).startsWith("The engines differ only as chaos does.");
        assertThat(run.status()).isEqualTo(1);
        assertThat(compare(tower, "--seconds", 5, "--allow-chaos").status()).isZero();
    }

    @Test
    void aSceneWithErrorsIsComparedAndExitsWith1() throws IOException {
        Run run = compare(
                FLOOR + CRATE + "{id: 'bad', components: {collider: {shape: 'mesh', mesh: 'gone.obj'}}}", "--steps", 1);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).startsWith("The engines agree.");
        assertThat(run.err()).contains("gone.obj");
    }

    @Test
    void aSceneInWhichNothingMovesPasses() throws IOException {
        Run run = compare(FLOOR, "--json");
        assertThat(run.status()).isZero();
        assertThat(run.json().get("outcome").asText()).isEqualTo("none");
    }

    @Test
    void oneEngineAloneIsNoAgreement() throws IOException {
        Run alone =
                compare(FLOOR + CRATE, "--steps", 1, "--backends", "jolt", "--report", folder.resolve("alone.html"));
        assertThat(alone.status()).isEqualTo(2);
        assertThat(alone.err()).contains("Jolt is the only 3D engine that ran.");
    }

    @Test
    void thePageStandsAloneAndKeepsNamesAsText() throws IOException {
        Path page = folder.resolve("new/report.html");
        compare(FLOOR + BALL, "--steps", 60, "--report", page);

        assertThat(Files.readString(page))
                .contains(
                        "&lt;script&gt;x&lt;/script&gt; &amp; &quot;co&quot;: height",
                        "class=\"band\"",
                        "prefers-color-scheme: dark")
                .doesNotContain("<script", "http:", "https:", "src=", "href=", "url(", "NaN", "Infinity");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--steps 0|1 to 1,000,000 steps",
                "--seconds 1e300|1 to 1,000,000 steps",
                "--seconds NaN|above 0",
                "--seconds 1 --steps 1|not both",
                "--tolerance -1|above 0",
                "--turn-tolerance Infinity|above 0",
                "--backends havok|Choose from",
                "--backends dyn4j|No body of this scene moves in a world that dyn4j can run",
                "--report level.scene.json|must end in .html"
            })
    void wrongUsageIsRefused(String options, String cause) throws IOException {
        compare(FLOOR + CRATE, (Object[]) options.split(" ", -1)).assertRefused(cause);
    }

    private Run compare(String entities, Object... options) throws IOException {
        Path scene = Run.scene(folder.resolve("level.scene.json"), entities);
        return Run.of(
                Stream.concat(Stream.of("compare", scene), Stream.of(options)).toArray());
    }
}
