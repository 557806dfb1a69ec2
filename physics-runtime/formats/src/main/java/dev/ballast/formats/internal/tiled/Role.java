package dev.ballast.formats.internal.tiled;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the name of a layer, or the class of a tile or an object, suggests that it is for. The first that fits counts. */
enum Role {
    COLLISION("collision|collider|collide|collidable|solid|physics"),
    SCENERY("background|bg|backdrop|deco|decor|decoration|scenery|parallax|sky|cloud|shading|shadow"),
    SENSOR(
            "sensor|trigger|zone|ladder|water|coin|pickup|collectible|collectable|item|checkpoint|exit|goal|spawn|portal|warp"),
    TERRAIN("ground|floor|platform|wall|terrain|block|obstacle|crate"),
    NONE("(?!)");

    private final Pattern words;

    Role(String words) {
        this.words = Pattern.compile("(?<![a-z])(" + words + ")s?(?![a-z])");
    }

    static Role of(String name) {
        String spaced = name.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(role -> role.words.matcher(spaced).find())
                .findFirst()
                .orElse(NONE);
    }

    Role or(Role other) {
        return this == NONE ? other : this;
    }
}
