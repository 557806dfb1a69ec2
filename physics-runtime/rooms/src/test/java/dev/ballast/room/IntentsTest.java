package dev.ballast.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntentsTest {
    private Hall hall;
    private RoomClient ann;
    private RoomClient bob;

    @BeforeEach
    void twoJoin() throws IOException {
        hall = Hall.of(Hall.BOARD);
        ann = hall.join("Ann");
        bob = hall.join("Bob");
    }

    @AfterEach
    void close() {
        hall.close();
    }

    @ParameterizedTest
    @CsvSource({
        "player-1, x, 99, notAnIntent, 3",
        "player-1, score, 99, notAnIntent, 0",
        "player-2, ax, 1, notOwner, 0",
        "player-1, ax, NaN, invalid, 0",
        "player-1, ax, Infinity, invalid, 0",
        "player-1, ax, 7, adjusted, 1"
    })
    void aWriteThatIsNotTheOwnersOwnIntentIsCorrected(
            String entity, String field, double value, String reason, double kept) {
        ann.set(entity, Map.of(field, value));
        List<Correction> corrections = new ArrayList<>();
        hall.tickUntil(() -> corrections.addAll(ann.corrections()) || !corrections.isEmpty());

        assertThat(corrections)
                .extracting(Correction::entity, Correction::field, Correction::reason)
                .containsExactly(tuple(entity, field, reason));
        assertThat(hall.entity(entity).number(field)).isEqualTo(kept);
        assertThat(bob.corrections()).isEmpty();
        hall.awaitSameState(ann);
        hall.awaitSameState(bob);
    }

    @Test
    void aButtonThatIsPressedAndLetGoWithinATickLastsThatTick() {
        Player player = hall.room().players().get(0);
        Stream.of(1.0, 0.0)
                .forEach(
                        value -> Intents.land(hall.room(), player, new Wire.Write(player.id(), Map.of("fire", value))));
        assertThat(hall.entity(player.id()).number("fire")).isEqualTo(1);

        hall.tick(1);
        assertThat(hall.entity(player.id()).number("fire")).isZero();
    }

    @Test
    void aClientThatLosesItsConnectionStopsSteeringAndGetsItsBallBack() throws IOException {
        ann.set(ann.player(), Map.of("ax", 1.0));
        hall.tickUntil(() -> hall.entity(ann.player()).number("ax") == 1);
        ann.drop();
        hall.tickUntil(() -> !hall.room().players().get(0).isConnected());
        assertThat(hall.entity(ann.player()).number("ax")).isZero();

        RoomClient again = hall.admit(ann::reconnect);
        again.set(again.player(), Map.of("ax", -1.0));
        hall.tickUntil(() -> hall.entity(ann.player()).number("ax") == -1);
        assertThat(again.player()).isEqualTo(ann.player());
        assertThat(hall.room().entities(Hall.BALL)).hasSize(2);
    }

    @Test
    void aPlayerWhoStaysAwayLeavesAfterThirtySeconds() {
        ann.drop();
        hall.tickUntil(() -> !hall.room().players().get(0).isConnected());
        hall.tick(30 * 30);
        assertThat(hall.room().find(ann.player())).isPresent();

        hall.tick(1);
        assertThat(hall.room().find(ann.player())).isEmpty();
    }

    @Test
    void aGoodbyeArrivesHoweverMuchIsOnItsWay() throws IOException, InterruptedException {
        for (int visit = 0; visit < 30; visit++) {
            Thread goodbye = new Thread(hall.join("Cy")::close);
            goodbye.start();
            hall.tickUntil(() ->
                    hall.room().players().stream().filter(Player::isConnected).count() == 2);
            goodbye.join();

            assertThat(hall.room().players()).hasSize(2);
        }
    }
}
