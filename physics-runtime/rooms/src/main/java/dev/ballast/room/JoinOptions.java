package dev.ballast.room;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** What a {@link RoomClient} says of itself. It is immutable. */
public final class JoinOptions {
    /** No name, any schema, and no scene. */
    public static final JoinOptions DEFAULTS = new JoinOptions("", Optional.empty(), false);

    private final boolean scene;
    private final String name;
    private final Optional<String> schema;

    private JoinOptions(String name, Optional<String> schema, boolean scene) {
        this.name = name;
        this.schema = schema;
        this.scene = scene;
    }

    public JoinOptions withName(String player) {
        return new JoinOptions(player, schema, scene);
    }

    /** Has it refused by a room whose {@link RoomDefinition#schemaHash} is another. */
    public JoinOptions withSchema(String hash) {
        return new JoinOptions(name, Optional.of(hash), scene);
    }

    /** Asks for the room's scene, with the models that it needs. */
    public JoinOptions withScene() {
        return new JoinOptions(name, schema, true);
    }

    static boolean isAddress(URI address) {
        return List.of("ws", "wss").contains(String.valueOf(address.getScheme()))
                && address.getHost() != null
                && address.getPort() <= 65_535
                && address.getFragment() == null;
    }

    URI addedTo(URI address, String key) {
        if (!isAddress(address)) {
            throw new IllegalArgumentException("A room's address looks like ws://127.0.0.1:4000/room?token=...");
        }
        return URI.create(address + (address.getRawQuery() == null ? "?" : "&") + "name="
                + URLEncoder.encode(name, StandardCharsets.UTF_8)
                + "&key=" + URLEncoder.encode(key, StandardCharsets.UTF_8)
                + schema.map(hash -> "&schema=" + URLEncoder.encode(hash, StandardCharsets.UTF_8))
                        .orElse("")
                + (scene ? "&scene=1" : ""));
    }
}
