package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.simulation.Command;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickTest {
    @ParameterizedTest
    @ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
    void anEntityGetsItsBodyWhereItWasPutTakesThePushOfItsHandlerAndLosesItAgain(String engine) throws IOException {
        RoomDefinition pushing = Hall.BOARD.withCode(() -> new Hall.Rules() {
            @Override
            public void join(Room room, Player player) {
                super.join(room, player);
                room.push(Command.impulse(player.id(), new Vector3d(6, 0, 0)));
            }
        });
        try (Hall hall = Hall.of(pushing, engine, ServerOptions.DEFAULTS)) {
            RoomClient ann = hall.join("Ann");
            RemoteEntity ball = Hall.seen(ann, ann.player());

            assertThat(ball.text("tag")).isEqualTo("Ann");
            assertThat(ball.owner()).contains(ann.player());
            assertThat(ball.number("vx")).isCloseTo(6 / 2.0, within(1e-4));
            assertThat(ball.number("x")).isCloseTo(3 + 3 * Hall.TICK, within(1e-4));
            assertThat(ball.number("vy")).isCloseTo(-Hall.GRAVITY * Hall.TICK, within(1e-4));

            RoomClient bob = hall.join("Bob");
            ann.close();
            hall.tickUntil(() -> hall.room().find(ann.player()).isEmpty());
            hall.awaitSameState(bob);
            assertThat(hall.room().simulation().body(ann.player())).isEmpty();
            assertThat(bob.entities()).extracting(RemoteEntity::id).containsExactly(bob.player());
        }
    }

    @Test
    void intentsLandThenTimersFireThenTheCodeRunsAndOnlyThenTheWorldSteps() throws IOException {
        List<String> calls = new ArrayList<>();
        RoomDefinition noting = Hall.BOARD.withCode(() -> new Hall.Rules() {
            @Override
            public void setup(Room room) {
                calls.add("setup");
                room.schedule("bell", Hall.TICK);
            }

            @Override
            public void timer(Room room, String name) {
                note(name, room);
                room.schedule(name, Hall.TICK);
            }

            @Override
            public void tick(Room room, double seconds) {
                note("tick", room);
                super.tick(room, seconds);
            }

            private void note(String hook, Room room) {
                RoomEntity ball = room.entities(Hall.BALL).get(0);
                calls.add(hook + " ax " + ball.number("ax") + " vx " + ball.number("vx"));
            }
        });
        try (Hall hall = Hall.of(noting)) {
            RoomClient ann = hall.join("Ann");
            ann.set(ann.player(), Map.of("ax", 1.0));
            hall.tickUntil(() -> hall.entity(ann.player()).number("ax") == 1);

            assertThat(calls)
                    .startsWith("setup", "bell ax 0.0 vx 0.0", "tick ax 0.0 vx 0.0")
                    .endsWith("bell ax 1.0 vx 0.0", "tick ax 1.0 vx 0.0");
            assertThat(hall.entity(ann.player()).number("vx")).isEqualTo(1 / 2.0);
        }
    }

    @Test
    void anIdThatIsUsedAgainInOneTickIsANewBody() throws IOException {
        try (Hall hall = Hall.of(Hall.BOARD)) {
            RoomClient ann = hall.join("Ann");
            hall.tick(10);
            hall.room().remove(ann.player());
            hall.room().add(Hall.BALL, Optional.empty(), Hall.ball(ann.player(), 3, 20, hall.room()));
            hall.tick(1);
            hall.awaitSameState(ann);

            assertThat(Hall.seen(ann, ann.player()).number("vy")).isCloseTo(-Hall.GRAVITY * Hall.TICK, within(1e-4));
            assertThat(Hall.seen(ann, ann.player()).owner()).isEmpty();
        }
    }

    @Test
    void aHookThatThrowsIsLoggedOnceAndTheRoomGoesOn() throws IOException {
        RoomDefinition faulty = Hall.BOARD.withCode(() -> new Hall.Rules() {
            @Override
            public void tick(Room room, double seconds) {
                room.entities(Hall.BALL).get(0).set("y", 5);
            }
        });
        try (Hall hall = Hall.of(faulty)) {
            RoomClient ann = hall.join("Ann");
            hall.tick(29);

            assertThat(hall.log)
                    .filteredOn(line -> line.contains("tick hook failed"))
                    .hasSize(1);
            assertThat(hall.entity(ann.player()).number("vy")).isCloseTo(-Hall.GRAVITY, within(1e-3));
        }
    }

    @Test
    void aWrongDefinitionIsRefusedByName() {
        Kind moving = Kind.of("puck").syncing(Channel.X);

        assertThatThrownBy(() -> moving.syncing(Channel.X)).hasMessageContainingAll("puck", "two fields \"x\"");
        assertThatThrownBy(() -> Kind.of("puck", Field.intent("x", -1, 1)).syncing(Channel.X))
                .hasMessageContaining("two fields \"x\"");
        assertThatThrownBy(() -> Kind.of("puck", Field.number("a b"))).hasMessageContaining("\"a b\"");
        assertThatThrownBy(() -> Field.intent("aim", 1, Double.NaN)).hasMessageContaining("\"aim\"");
        assertThatThrownBy(() -> Field.text("tag").asF64()).hasMessageContaining("\"tag\"");
        assertThatThrownBy(() -> RoomDefinition.of("rink", moving, moving))
                .hasMessageContainingAll("rink", "two kinds \"puck\"");
        assertThatThrownBy(() -> RoomDefinition.of("rink", Kind.of("score")))
                .hasMessageContainingAll("rink", "no body channel");
        assertThatThrownBy(() -> RoomDefinition.of("rink", moving).syncingSceneAs("prop"))
                .hasMessageContaining("\"prop\"");
    }
}
