package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyState;
import dev.ballast.component.Collider;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyncTest {
    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void aSleeperGetsOneLastWriteAndThenCostsNothingAndALateJoinerStillGetsIt(String engine) throws IOException {
        try (Hall hall = Hall.of(Hall.BOARD, engine, ServerOptions.DEFAULTS)) {
            RoomClient ann = hall.join("Ann");
            hall.tickUntil(() -> hall.room().simulation().frame().awakeBodies() == 0);
            long sent = hall.server.bytesSent();
            hall.tick(60);
            hall.awaitSameState(ann);

            assertThat(hall.server.bytesSent()).isPositive().isEqualTo(sent);
            assertThat(Hall.seen(ann, ann.player()).number("vy")).isZero();
            assertThat(Hall.seen(hall.join("Bob"), ann.player()).number("y")).isCloseTo(0.5, within(0.02));
        }
    }

    @Test
    void onlyTheFieldsThatChangedAreSent() throws IOException {
        try (Hall hall = Hall.of(Hall.BOARD)) {
            hall.join("Ann");
            hall.tick(1);

            int header = 1 + 4;
            int recordHandleAndMask = 1 + 1 + 2;
            assertThat(hall.server.bytesSent())
                    .as("y and vy")
                    .isEqualTo(header + recordHandleAndMask + 2 * Float.BYTES);
        }
    }

    @Test
    void theRoomsCodeReadsTheNumbersThatWereSent() throws IOException {
        Kind both = Kind.of(
                Hall.BALL,
                Field.text("tag"),
                Field.intent("ax", -1, 1),
                Field.body(Channel.Y),
                Field.body(Channel.VY).asF64());
        try (Hall hall =
                Hall.of(RoomDefinition.of("exact", both).withCode(Hall.Rules::new), "dyn4j", ServerOptions.DEFAULTS)) {
            RoomClient ann = hall.join("Ann");
            hall.tick(6);
            hall.awaitSameState(ann);
            BodyState body = hall.room().simulation().body(ann.player()).orElseThrow();

            assertThat(hall.entity(ann.player()).number("y"))
                    .isEqualTo((double) (float) body.position().y())
                    .isNotEqualTo(body.position().y());
            assertThat(hall.entity(ann.player()).number("vy"))
                    .isEqualTo(body.linearVelocity().y());
        }
    }

    @Test
    void aClientShowsWhatLiesBetweenTwoTicksAndNothingMovesBeforeItDid() {
        Kind dots = Kind.of("dot").syncing(Channel.X);
        try (Simulation simulation = Simulation.start(Hall.floorOn("jolt"))) {
            Room room = new Room(RoomDefinition.of("dots", dots), simulation);
            RoomEntity dot = room.enter("dot", dots, Optional.empty(), Optional.empty());
            Replica replica = new Replica(room.definition.schema, 10);
            long tickNanos = 100_000_000;
            for (int tick : List.of(1, 5, 6)) {
                room.tick = tick;
                dot.put(0, tick == 1 ? 0 : 10 * (tick - 4));
                byte[] batch = new Packet().changesOf(room).orElseThrow();
                replica.take(
                        ByteBuffer.wrap(batch, 1, batch.length - 1).order(ByteOrder.LITTLE_ENDIAN), tick * tickNanos);
                room.added.clear();
            }

            assertThat(Stream.of(3.0, 4.25, 5.5, 9.0)
                            .map(shown -> replica.at(Math.round((shown + Replica.DELAY_TICKS) * tickNanos))
                                    .get(0)
                                    .number("x")))
                    .containsExactly(0.0, 2.5, 15.0, 20.0);
        }
    }

    @Test
    void aClientsSceneFollowsWhatIsAddedEditedMovedAndRemoved() throws IOException {
        try (Hall hall = Hall.of(Hall.BOARD)) {
            RoomClient ann = hall.admit(() -> RoomClient.join(hall.server.address(), JoinOptions.DEFAULTS.withScene()));
            List<UnaryOperator<Scene>> edits = List.of(
                    scene -> scene.add(Entity.of("walls")).add(Entity.of("door").with(Collider.COMPONENT), "walls"),
                    scene -> scene.update("floor", floor -> floor.with(Visual.COLOR, 0xff0000)),
                    scene -> scene.apply(List.of(new SceneChange.Move("door", "floor", null)))
                            .remove("walls"));
            for (UnaryOperator<Scene> edit : edits) {
                Scene before = hall.room().simulation().blueprint().authored();
                Scene after = edit.apply(before);
                hall.room().simulation().submit(Input.edit(before.changesTo(after)));
                hall.tick(1);
                Hall.await(() -> ann.tick() == hall.room().tick());
                Scene seen = ann.scene().orElseThrow().authored();

                assertThat(seen.entities())
                        .extracting(Entity::id)
                        .containsExactlyInAnyOrderElementsOf(
                                after.entities().stream().map(Entity::id).toList());
                assertThat(seen.entity("floor")).isEqualTo(after.entity("floor"));
                assertThat(seen.parent("door")).isEqualTo(after.parent("door"));
            }
        }
    }
}
