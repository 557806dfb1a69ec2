package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private Hall hall;
    private RoomClient ann;

    @BeforeEach
    void oneJoins() throws IOException {
        hall = Hall.of(Hall.BOARD, "jolt", ServerOptions.DEFAULTS.withMostPlayers(2));
        ann = hall.join("Ann");
    }

    @AfterEach
    void thatOneIsNoneTheWorse() {
        try {
            ann.set(ann.player(), Map.of("ax", 0.5));
            hall.tickUntil(() -> hall.entity(ann.player()).number("ax") == 0.5);
            hall.awaitSameState(ann);
            assertThat(ann.ending()).isEmpty();
        } finally {
            hall.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "token=", "token=guess", "token=%zz"})
    void withoutTheTokenTheUpgradeIsRefused(String query) throws IOException {
        try (RawClient stranger = new RawClient(hall.server.address(), query)) {
            assertThat(stranger.status).endsWith("403");
        }
    }

    @Test
    void itListensOnLoopbackWithATokenOf128Bits() {
        assertThat(hall.server.address().toString()).matches("ws://127\\.0\\.0\\.1:\\d+/room\\?token=\\p{XDigit}{32}");
    }

    @Test
    void aClientThatAsksForEncryptionInVainIsToldOfThePlainAddress() throws IOException {
        try (ServerSocket plain = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            CompletableFuture<Void> hangingUp = CompletableFuture.runAsync(
                    () -> assertThatCode(() -> plain.accept().close()).doesNotThrowAnyException());
            URI encrypted = URI.create("wss://127.0.0.1:" + plain.getLocalPort() + "/room");

            assertThatThrownBy(() -> RoomClient.join(encrypted, JoinOptions.DEFAULTS))
                    .hasMessageContaining("begins with ws://");
            hangingUp.join();
        }
    }

    @Test
    void aClientWithAnotherSchemaIsRefusedAtTheHandshake() throws IOException {
        String other =
                RoomDefinition.of("board", Hall.BALLS.syncing(Channel.VZ)).schemaHash();

        assertThatThrownBy(() -> joinWith(other)).hasMessageContaining("another schema");
        assertThat(joinWith(Hall.BOARD.schemaHash()).entities()).hasSize(2);
    }

    @Test
    void aFullRoomRefusesANewcomerButNotOneWhoConnectsAnew() throws IOException {
        RoomClient bob = hall.join("Bob");

        assertThatThrownBy(() -> hall.join("Cy")).hasMessageContaining("full");
        assertThat(hall.admit(bob::reconnect).player()).isEqualTo(bob.player());
        Hall.await(() -> bob.ending().isPresent());
        assertThat(bob.wasLost()).isFalse();
    }

    static Stream<Arguments> wrongMessages() {
        String write = "{\"entity\":\"player-2\",\"set\":{\"ax\":1}}";
        return Stream.of(
                Arguments.of(Named.of("not JSON", RawClient.TEXT), "{", 1),
                Arguments.of(Named.of("no write", RawClient.TEXT), "[1]", 1),
                Arguments.of(Named.of("nested deeply", RawClient.TEXT), "[".repeat(4000), 1),
                Arguments.of(Named.of("binary", RawClient.BINARY), write, 1),
                Arguments.of(Named.of("in parts", RawClient.FIRST_OF_SEVERAL), write, 1),
                Arguments.of(Named.of("too large", RawClient.TEXT), write + " ".repeat(StrictDraft.LARGEST_MESSAGE), 1),
                Arguments.of(Named.of("too many", RawClient.TEXT), write, 10 * Connection.MESSAGES_A_SECOND));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongMessages")
    void aWrongMessageEndsThatConnectionAlone(int head, String message, int times) throws IOException {
        try (RawClient rude = seatARawClient()) {
            try {
                for (int sent = 0; sent < times; sent++) {
                    rude.send(head, message);
                }
            } catch (SocketException alreadyClosed) {
                assertThat(times).isGreaterThan(1);
            }
            hall.tickUntil(() -> hall.log.contains("player-2 has lost its connection."));
        }
    }

    @Test
    void aClientThatStopsReadingIsDropped() throws IOException {
        try (RawClient deaf = seatARawClient()) {
            IntStream.range(0, 40)
                    .forEach(each -> hall.room()
                            .add(
                                    Hall.BALL,
                                    Optional.empty(),
                                    Hall.ball("sign-" + each, -2.0 * each, 0.5, hall.room())));
            for (int tick = 0; tick < 3000 && hall.room().players().get(1).isConnected(); tick++) {
                String text = String.valueOf(tick % 10).repeat(Field.LONGEST_TEXT);
                hall.room().entities(Hall.BALL).forEach(ball -> ball.set("tag", text));
                hall.tick(1);
                long sent = hall.room().tick();
                Hall.await(() -> ann.tick() > sent - 100);
            }
            assertThat(hall.log)
                    .as("of the client that began with " + deaf.status)
                    .contains("player-2 has lost its connection.");
        }
    }

    private RoomClient joinWith(String schema) throws IOException {
        return hall.admit(() -> RoomClient.join(hall.server.address(), JoinOptions.DEFAULTS.withSchema(schema)));
    }

    private RawClient seatARawClient() throws IOException {
        RawClient client =
                new RawClient(hall.server.address(), hall.server.address().getRawQuery());
        hall.tickUntil(() -> hall.room().players().size() == 2);
        return client;
    }
}
