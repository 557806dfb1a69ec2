package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ballast.room.RemoteEntity;
import dev.ballast.room.RoomClient;
import dev.ballast.room.SceneRoom;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
    private static final Path BOARD = Path.of(System.getProperty("ballast.root"), "scenes/drop-board.scene.json");

    @TempDir
    Path folder;

    private final List<Process> servers = new ArrayList<>();

    @AfterEach
    void endTheServers() throws InterruptedException {
        for (Process server : servers) {
            server.destroyForcibly().waitFor();
        }
    }

    @Test
    @Timeout(120)
    void aServerThatIsKilledAndStartedAgainWakesFromItsLastSnapshot() throws IOException, InterruptedException {
        Path state = folder.resolve("state/board.room");
        URI address = serve(0, state);
        RoomClient ann = RoomClient.join(address, SceneRoom.joinOptions().withName("Ann"));
        ann.set(ann.player(), Map.of("right", 1.0));
        while (!Files.exists(state)
                || !Files.readString(state, StandardCharsets.ISO_8859_1).contains("\"Ann\"")) {
            LockSupport.parkNanos(10_000_000);
        }
        endTheServers();
        JsonNode saved = new ObjectMapper()
                .readTree(Files.readAllLines(state, StandardCharsets.ISO_8859_1).get(1));

        assertThat(serve(address.getPort(), state)).isEqualTo(address);
        try (RoomClient again = ann.reconnect()) {
            RemoteEntity ball = again.entities().stream()
                    .filter(entity -> entity.id().equals(ann.player()))
                    .findFirst()
                    .orElseThrow();
            double ticksSince = again.tick() - saved.path("tick").asDouble();

            assertThat(again.player()).isEqualTo(ann.player());
            assertThat(ball.text("name")).isEqualTo("Ann");
            assertThat(ticksSince).isPositive();
            assertThat(ball.number("x"))
                    .as("at under 0.5 m a tick")
                    .isCloseTo(saved.at("/bodies/player-1/0").asDouble(), within(0.5 * ticksSince))
                    .isGreaterThan(-4);
        }
    }

    @ParameterizedTest
    @CsvSource({"--port, 70000, port is a number", "--token, short, 8 to 128", "--players, 0, 1 to 256"})
    void aWrongOptionIsRefused(String option, String value, String cause) {
        Run.of("serve", BOARD, option, value).assertRefused(cause);
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run.of("serve", BOARD, "--port", taken.getLocalPort()).assertRefused("port " + taken.getLocalPort());
        }
    }

    private URI serve(int port, Path state) throws IOException {
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dballast.config=" + folder.resolve("user"),
                        Main.class.getName(),
                        "serve",
                        BOARD.toString(),
                        "--port=" + port,
                        "--token=open-sesame",
                        "--state=" + state)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        servers.add(server);
        return URI.create(server.inputReader(StandardCharsets.UTF_8).readLine());
    }
}
