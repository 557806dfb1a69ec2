package dev.ballast.room;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.logging.Logger;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.framing.CloseFrame;

/** Who is connected to a room that is awake, and what each is sent. */
final class Seating {
    /** How long a player's entities wait for it to reconnect, in the room's own time. */
    static final double GRACE_SECONDS = 30;

    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());
    private static final int TAKEN_OVER = 4000;

    private final int mostPlayers;
    private final Map<String, byte[]> files;
    private final Door door;
    private final Packet packet = new Packet();
    private final List<Connection> seated = new ArrayList<>();
    private final List<Connection> newcomers = new ArrayList<>();
    private long bytesSent;
    /** The scene as the clients that asked for it have it. */
    private Scene sceneSent = Scene.empty();

    Seating(int mostPlayers, Map<String, byte[]> files, Door door) {
        this.mostPlayers = mostPlayers;
        this.files = files;
        this.door = door;
    }

    boolean isEmpty() {
        return seated.isEmpty();
    }

    long bytesSent() {
        return bytesSent;
    }

    /** Takes in all that clients have done since the last tick: who has gone, who has come, and what they wrote. */
    void takeIn(Ticker ticker) {
        Room room = ticker.room;
        for (Connection client : seated) {
            client.checkBacklog();
            if (client.closed || client.socket().isClosed()) {
                unseat(client, ticker);
            }
        }
        seated.removeIf(client -> client.player.isEmpty());
        long overdue = room.tick - Math.round(GRACE_SECONDS / room.simulation.stepSeconds());
        room.players().stream()
                .filter(player -> player.awaySince.orElse(Long.MAX_VALUE) < overdue)
                .forEach(player -> leave(player, ticker));
        for (Connection client = door.arrivals.poll(); client != null; client = door.arrivals.poll()) {
            seat(client, ticker);
        }
        room.entities.values().forEach(Intents::beginTick);
        for (Connection client : seated) {
            for (int left = client.writes.size(); left > 0; left--) {
                Intents.land(room, client.player.orElseThrow(), client.writes.remove())
                        .forEach(correction -> client.send(correction.toString()));
            }
        }
    }

    /** Sends a newcomer the whole state, and all others one batch of what has changed. */
    void flush(Room room) {
        seated.removeAll(newcomers);
        Blueprint running = room.simulation.blueprint();
        if (running.authored() != sceneSent && seated.stream().anyMatch(client -> client.wantsScene)) {
            byte[] edits = packet.editsOf(sceneSent, running);
            seated.stream().filter(client -> client.wantsScene).forEach(client -> client.send(edits));
        }
        sceneSent = running.authored();
        packet.changesOf(room).ifPresent(batch -> {
            // The library's broadcast throws if a client closes during it, as closing changes a key of its cache.
            seated.forEach(client -> client.send(batch));
            bytesSent += (long) batch.length * seated.size();
        });
        for (Connection client : newcomers) {
            Player player = client.player.orElseThrow();
            client.send(Wire.message("welcome")
                    .put("protocol", Wire.VERSION)
                    .put("room", room.definition.name)
                    .put("player", player.id)
                    .put("key", player.key)
                    .put("tickRate", 1 / room.simulation.stepSeconds())
                    .put("schema", room.definition.schemaHash())
                    .set("kinds", room.definition.schema.toJson())
                    .toString());
            if (client.wantsScene) {
                client.sendScene(packet.sceneOf(SceneBundle.textOf(room.simulation.blueprint()), files));
            }
            client.send(packet.stateOf(room));
            seated.add(client);
        }
        newcomers.clear();
    }

    /** Tells every client that the room will be back, so that they try again with their keys. */
    void announceRestart() {
        seated.forEach(client -> client.close(CloseFrame.SERVICE_RESTART, "The room has closed."));
    }

    private void seat(Connection client, Ticker ticker) {
        Room room = ticker.room;
        Optional<Player> known = room.players.values().stream()
                .filter(player -> Door.isSame(client.key, player.key))
                .findFirst();
        if (client.closed
                || (known.isEmpty()
                        && room.players.values().stream()
                                        .filter(Player::isConnected)
                                        .count()
                                >= mostPlayers)) {
            client.close(CloseFrame.TRY_AGAIN_LATER, "The room is full.");
            door.watch((WebSocketImpl) client.socket());
            return;
        }
        if (known.isEmpty() && room.players.size() >= mostPlayers) {
            room.players.values().stream()
                    .filter(player -> !player.isConnected())
                    .min(Comparator.comparingLong(player -> player.awaySince.orElseThrow()))
                    .ifPresent(longestAway -> leave(longestAway, ticker));
        }
        seated.stream()
                .filter(other -> known.isPresent() && other.player.equals(known))
                .toList()
                .forEach(old -> {
                    old.close(TAKEN_OVER, "This player has connected anew.");
                    door.watch((WebSocketImpl) old.socket());
                    seated.remove(old);
                    newcomers.remove(old);
                });
        Player player = known.orElseGet(() -> new Player(room.newPlayerId(), client.name, RoomServer.newSecret()));
        player.awaySince = OptionalLong.empty();
        client.player = Optional.of(player);
        seated.add(client);
        newcomers.add(client);
        LOG.info(describe(player) + (known.isPresent() ? " is back." : " has joined."));
        if (known.isEmpty()) {
            ticker.join(player);
        }
    }

    private void unseat(Connection client, Ticker ticker) {
        Player player = client.player.orElseThrow();
        client.player = Optional.empty();
        door.watch((WebSocketImpl) client.socket());
        player.awaySince = OptionalLong.of(ticker.room.tick);
        Intents.clear(ticker.room, player);
        if (client.saidGoodbye) {
            leave(player, ticker);
        } else {
            LOG.info(describe(player) + " has lost its connection.");
        }
    }

    private static void leave(Player player, Ticker ticker) {
        LOG.info(describe(player) + " has left.");
        ticker.leave(player);
    }

    private static String describe(Player player) {
        return player.name.isEmpty() ? player.id : player.name + " (" + player.id + ")";
    }
}
