package dev.ballast.character;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.Unit;
import dev.ballast.scene.ValueType;

/** Where the players of a room appear, and as what. They take the scene's spawn points in turn. */
public final class SpawnPoint {
    private static final String NAME = "spawnPoint";

    /** What a player is. Later releases may add more. */
    public enum Avatar {
        CHARACTER,
        BALL
    }

    public static final Property<Avatar> AVATAR = Property.of(
                    NAME, "avatar", ValueType.choice(Avatar.class), Avatar.CHARACTER)
            .help(
                    "What a player who joins here gets. A character is a copy of the scene's own, if it has one in that world.");

    public static final Property<Double> RADIUS = Property.of(NAME, "radius", ValueType.NUMBER, 0.4)
            .unit(Unit.METRES)
            .range(0.01, 100)
            .when(point -> point.get(AVATAR) == Avatar.BALL)
            .help("Half the ball's width.");

    public static final ComponentType COMPONENT = ComponentType.of(
            NAME,
            "Spawn Point",
            "Where players appear when the scene is served as a room. It marks their feet.",
            AVATAR,
            RADIUS);

    private SpawnPoint() {}
}
