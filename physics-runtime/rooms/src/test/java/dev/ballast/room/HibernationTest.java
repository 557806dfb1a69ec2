package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HibernationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"jolt, 0", "bullet, 1e-4", "box2d, 1e-4", "dyn4j, 1e-9"})
    void anIdleRoomSleepsAndWakesOnAJoinWithItsBallStillOnItsArc(String engine, double tolerance) throws IOException {
        try (Hall hall = Hall.of(Hall.BOARD, engine, ServerOptions.DEFAULTS)) {
            RoomClient ann = hall.join("Ann");
            hall.room().push(Command.setLinearVelocity(ann.player(), new Vector3d(1.3, 60, 0)));
            hall.tick(1);
            try (Simulation wakeful = Simulation.resume(hall.room().simulation().save())) {
                ann.drop();
                hall.tickUntil(hall.server::isAsleep);
                assertThat(hall.server.room()).isEmpty();
                hall.tick(100);

                assertThat(hall.admit(ann::reconnect).player()).isEqualTo(ann.player());
                // Far enough for it to have landed, and to roll.
                hall.tick(tolerance == 0 ? 500 : 5);
                Simulation woken = hall.room().simulation();
                while (wakeful.frame().step() < woken.frame().step()) {
                    wakeful.step();
                }
                assertThat(woken.frame()
                                .worldPose(ann.player())
                                .position()
                                .distance(
                                        wakeful.frame().worldPose(ann.player()).position()))
                        .isLessThanOrEqualTo(tolerance);
                assertThat(hall.log).noneMatch(line -> line.contains("rebuilt"));
            }
        }
    }

    static Stream<Arguments> changes() {
        RoomDefinition renamed = RoomDefinition.of(
                        "board",
                        Kind.of(Hall.BALL, Field.text("tag"), Field.number("points"), Field.intent("ax", -1, 1))
                                .syncing(Channel.Y, Channel.VY))
                .withCode(Hall.Rules::new)
                .withMigration((kind, fields) -> {
                    fields.put("points", fields.get("score"));
                    return kind;
                });
        UnaryOperator<byte[]> whole = bytes -> bytes;
        UnaryOperator<byte[]> flipped = bytes -> {
            bytes[bytes.length - 40] ^= 1;
            return bytes;
        };
        UnaryOperator<byte[]> cut = bytes -> Arrays.copyOf(bytes, worldStart(bytes));
        return Stream.of(
                Arguments.of("its schema has changed", renamed, "jolt", whole, "points"),
                Arguments.of("it is from another engine", Hall.BOARD, "bullet", whole, "score"),
                Arguments.of(
                        "it is from another build",
                        Hall.BOARD,
                        "jolt",
                        (UnaryOperator<byte[]>) HibernationTest::fromAnotherBuild,
                        "score"),
                Arguments.of("it is damaged", Hall.BOARD, "jolt", flipped, "score"),
                Arguments.of("it is missing", Hall.BOARD, "jolt", cut, "score"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("changes")
    void aWorldThatCannotBeUsedIsRebuiltFromPosesAndVelocities(
            String why, RoomDefinition later, String engine, UnaryOperator<byte[]> damage, String score)
            throws IOException {
        Path file = leaveABallFallingForASecond();
        Files.write(file, damage.apply(Files.readAllBytes(file)));

        try (Hall hall = Hall.of(later, engine, ServerOptions.DEFAULTS.withSnapshotFile(file))) {
            RemoteEntity ball = Hall.seen(hall.join("Bob"), "player-1");

            assertThat(hall.log).anyMatch(line -> line.contains("rebuilt") && line.contains(why));
            assertFallingFor(31, ball);
            assertThat(ball.number(score)).isEqualTo(7);
            assertThat(ball.text("tag")).isEqualTo("Ann");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'ballast-room 1\n{\"room', damaged",
        "ballast-room 2, newer Ballast",
        "'', not a room's snapshot",
        "{}, not a room's snapshot"
    })
    void aSnapshotWhoseStateCannotBeReadIsRefusedAndLeftAsItIs(String text, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("room.state"), text);

        assertThatThrownBy(() -> Hall.of(Hall.BOARD, "jolt", ServerOptions.DEFAULTS.withSnapshotFile(file)))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("room.state", why);
        assertThat(file).hasContent(text);
    }

    /** People have files like this one, so never write it anew. */
    @Test
    void aFrozenSnapshotWakes() throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/frozen/1/board.room"), folder.resolve("board.room"));
        try (Hall hall = Hall.of(Hall.BOARD, "jolt", ServerOptions.DEFAULTS.withSnapshotFile(file))) {
            RemoteEntity ball = Hall.seen(hall.join("Bob"), "player-1");

            assertFallingFor(31, ball);
            assertThat(ball.number("score")).isEqualTo(7);
            assertThat(hall.room().players()).extracting(Player::name).containsExactly("Ann", "Bob");
        }
    }

    private static void assertFallingFor(int ticks, RemoteEntity ball) {
        assertThat(ball.number("vy")).isCloseTo(-Hall.GRAVITY * ticks * Hall.TICK, within(1e-3));
        assertThat(ball.number("y"))
                .isCloseTo(20 - Hall.GRAVITY * Hall.TICK * Hall.TICK * ticks * (ticks + 1) / 2, within(1e-3));
    }

    private Path leaveABallFallingForASecond() throws IOException {
        Path file = folder.resolve("room.state");
        try (Hall hall = Hall.of(Hall.BOARD, "jolt", ServerOptions.DEFAULTS.withSnapshotFile(file))) {
            hall.entity(hall.join("Ann").player()).set("score", 7);
            hall.tick(29);
            hall.server.close();
        }
        return file;
    }

    private static int worldStart(byte[] snapshot) {
        String text = new String(snapshot, StandardCharsets.ISO_8859_1);
        return text.indexOf('\n', text.indexOf('\n') + 1) + 1;
    }

    private static byte[] fromAnotherBuild(byte[] snapshot) {
        int start = worldStart(snapshot);
        snapshot[new String(snapshot, StandardCharsets.ISO_8859_1).indexOf("Ballast ", start) + 8] = '9';
        CRC32C sum = new CRC32C();
        sum.update(snapshot, start, snapshot.length - Long.BYTES - start);
        ByteBuffer.wrap(snapshot).putLong(snapshot.length - Long.BYTES, sum.getValue());
        return snapshot;
    }
}
