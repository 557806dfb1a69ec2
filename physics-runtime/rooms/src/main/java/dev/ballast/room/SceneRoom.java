package dev.ballast.room;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Rotations;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Input;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The room that serves any scene with no code: each player gets a character or a ball, and every moving body is synced. */
public final class SceneRoom {
    /** The kind of a player's own entity, whose id is the player's. It has the text {@code name}, and the intents of {@link #intentsOf}. */
    public static final String PLAYER = "player";

    /** The kind of every other body. */
    public static final String PROP = "prop";

    private static final List<String> BUTTONS = List.of(Controls.JUMP, Controls.SPRINT, Controls.DROP, Controls.USE);
    private static final Channel[] POSE = {
        Channel.X, Channel.Y, Channel.Z, Channel.QX, Channel.QY, Channel.QZ, Channel.QW
    };
    private static final Kind PLAYERS = Kind.of(
                    PLAYER,
                    Stream.concat(
                                    Stream.of(
                                            Field.text("name"),
                                            Field.intent("right", -1, 1),
                                            Field.intent("forward", -1, 1),
                                            Field.intent("heading", -7, 7)),
                                    BUTTONS.stream().map(Field::button))
                            .toArray(Field[]::new))
            .syncing(POSE);
    private static final Kind PROPS = Kind.of(PROP).syncing(POSE);

    private SceneRoom() {}

    /**
     * Serves a scene. The keyboard's own characters are taken out of it, as the players stand in for them.
     *
     * @param name tells this scene's snapshots from those of others
     * @throws IOException with a sentence for the user
     */
    public static RoomServer open(String name, Blueprint scene, ServerOptions options) throws IOException {
        Avatars avatars = new Avatars(scene);
        return RoomServer.open(
                RoomDefinition.of(name, PLAYERS, PROPS).syncingSceneAs(PROP).withCode(() -> new Rules(avatars)),
                scene.update(avatars.sceneWithoutThem()),
                options);
    }

    /** Returns the options with which a client joins such a room, and no other, and can show it. */
    public static JoinOptions joinOptions() {
        return JoinOptions.DEFAULTS
                .withSchema(new Schema(List.of(PLAYERS, PROPS)).hash())
                .withScene();
    }

    /** Returns a player's controls as the intents of its entity. */
    public static Map<String, Double> intentsOf(Controls controls) {
        Map<String, Double> intents = new LinkedHashMap<>();
        intents.put("right", controls.right());
        intents.put("forward", controls.forward());
        intents.put("heading", Rotations.wrap(controls.heading()));
        BUTTONS.forEach(button -> intents.put(button, controls.isHeld(button) ? 1.0 : 0.0));
        return intents;
    }

    private record Rules(Avatars avatars) implements RoomCode {
        private static final double BALL_ACCELERATION = 9;
        private static final double BALL_JUMP_SPEED = 5;

        @Override
        public void join(Room room, Player player) {
            String name = player.name().isEmpty() ? player.id() : player.name();
            room.add(
                            PLAYER,
                            Optional.of(player),
                            avatars.of(
                                    player.id(),
                                    name,
                                    Integer.parseInt(player.id().replaceAll("\\D", "")) - 1,
                                    room))
                    .set("name", name);
        }

        @Override
        public void leave(Room room, Player player) {
            room.remove(player.id());
        }

        @Override
        public void tick(Room room, double seconds) {
            // A script may have removed one, as a trap does.
            room.players().stream()
                    .filter(player -> room.find(player.id()).isEmpty())
                    .forEach(player -> join(room, player));
            for (RoomEntity player : room.entities(PLAYER)) {
                Controls controls = Controls.NONE
                        .withMove(player.number("right"), player.number("forward"))
                        .withHeading(player.number("heading"))
                        .holding(BUTTONS.stream()
                                .filter(button -> player.number(button) != 0)
                                .toArray(String[]::new));
                room.simulation()
                        .blueprint()
                        .body(player.id())
                        .filter(body -> body.type() == BodyType.DYNAMIC)
                        .ifPresent(ball -> roll(room, ball, controls));
                room.simulation().submit(Input.controls(player.id(), controls));
                if (player.number("y") < avatars.abyss()
                        || (controls.isHeld(Controls.DROP) && !avatars.isCharacter(player))) {
                    room.push(Command.teleport(player.id(), avatars.startOf(player)));
                    room.push(Command.setLinearVelocity(player.id(), new Vector3d()));
                }
            }
        }

        private static void roll(Room room, BodyPlan ball, Controls controls) {
            Vector3d way =
                    ball.dimension() == Dimension.TWO_D ? new Vector3d(controls.right(), 0, 0) : controls.direction();
            if (way.lengthSquared() > 0) {
                room.push(Command.force(
                        ball.id(), way.mul(BALL_ACCELERATION * ball.mass().mass())));
            }
            double rising = room.simulation()
                    .body(ball.id())
                    .map(state -> state.linearVelocity().y())
                    .orElse(0.0);
            if (controls.isHeld(Controls.JUMP)
                    && rising < BALL_JUMP_SPEED
                    && room.simulation().contacts(ball.id()).stream()
                            .anyMatch(contact -> contact.normal().y() > 0.5)) {
                room.push(Command.impulse(
                        ball.id(),
                        new Vector3d(0, (BALL_JUMP_SPEED - rising) * ball.mass().mass(), 0)));
            }
        }
    }
}
