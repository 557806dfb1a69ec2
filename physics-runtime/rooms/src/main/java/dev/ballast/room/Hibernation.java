package dev.ballast.room;

import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a room into one snapshot and back: a line that names the format, a line of JSON for the state, and then the world's bytes. */
final class Hibernation {
    private static final Logger LOG = Logger.getLogger(RoomServer.class.getName());
    private static final String HEADING = "ballast-room 1";

    private final RoomDefinition definition;
    private final Blueprint base;

    Hibernation(RoomDefinition definition, Blueprint base) {
        this.definition = definition;
        this.base = base;
    }

    byte[] write(Room room) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes((HEADING + "\n" + Wire.JSON.valueToTree(StoredRoom.of(room, base)) + "\n")
                .getBytes(StandardCharsets.UTF_8));
        out.writeBytes(room.simulation.toBytes());
        return out.toByteArray();
    }

    /**
     * Wakes a room. All its players are away.
     *
     * @throws IOException with the end of a sentence, if even the state cannot be used
     */
    Ticker wake(byte[] snapshot) throws IOException {
        int first = lineEnd(snapshot, 0);
        int second = lineEnd(snapshot, first + 1);
        String heading = new String(snapshot, 0, Math.min(first, 80), StandardCharsets.UTF_8).strip();
        if (!heading.equals(HEADING)) {
            throw new IOException(
                    heading.startsWith("ballast-room ") ? "it needs a newer Ballast" : "it is not a room's snapshot");
        }
        StoredRoom stored = stateIn(Arrays.copyOfRange(snapshot, Math.min(first + 1, second), second));
        if (!stored.room().equals(definition.name)) {
            throw new IOException("it is of the room " + Data.describe(stored.room()));
        }
        boolean sameSchema = stored.schema().equals(definition.schemaHash());
        List<StoredRoom.StoredEntity> entities = sameSchema
                ? stored.entities()
                : stored.entities().stream().map(this::migrated).toList();
        boolean sameScene = stored.base().equals(StoredRoom.digestOf(base));
        Blueprint blueprint = Blueprint.of(sceneOf(stored, entities, sameScene), base.project());
        try {
            if (!sameSchema || !sameScene || second + 1 >= snapshot.length) {
                throw new IOException(
                        !sameSchema ? "its schema has changed" : sameScene ? "it is missing" : "its scene has changed");
            }
            return fill(
                    Simulation.fromBytes(Arrays.copyOfRange(snapshot, second + 1, snapshot.length), blueprint),
                    stored,
                    entities);
        } catch (IOException unusable) {
            LOG.warning("The room's world is rebuilt from poses and velocities, as " + unusable.getMessage() + ".");
            return fill(rebuilt(blueprint, stored), stored, entities);
        }
    }

    private static StoredRoom stateIn(byte[] line) throws IOException {
        try {
            return Optional.<StoredRoom>ofNullable(Wire.JSON
                            .readerFor(StoredRoom.class)
                            .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                            .readValue(line))
                    .filter(StoredRoom::isWhole)
                    .orElseThrow(EOFException::new);
        } catch (IOException e) {
            throw new IOException("its state is damaged", e);
        }
    }

    private StoredRoom.StoredEntity migrated(StoredRoom.StoredEntity old) {
        Map<String, Object> fields = new LinkedHashMap<>(old.fields());
        return new StoredRoom.StoredEntity(
                old.id(), definition.migration.migrate(old.kind(), fields), old.owner(), old.body(), fields);
    }

    /** Returns the scene that was running, or else the changed base with the entities' own bodies. Those of a kind that is gone go too. */
    private Scene sceneOf(StoredRoom stored, List<StoredRoom.StoredEntity> entities, boolean sameScene)
            throws IOException {
        Scene scene = sameScene
                ? SceneBundle.parse(stored.scene(), base.project())
                        .withSettings(base.authored().settings())
                : base.authored();
        for (StoredRoom.StoredEntity entity : entities) {
            Scene parts = entity.body().isEmpty() ? Scene.empty() : SceneBundle.parse(entity.body(), base.project());
            if (definition.schema.find(entity.kind()).isEmpty()) {
                scene = parts.size() > 0 && scene.contains(entity.id()) ? scene.remove(entity.id()) : scene;
            } else if (parts.entities().stream().map(Entity::id).noneMatch(scene::contains)) {
                scene = scene.apply(Ticker.appending(parts));
            }
        }
        return scene;
    }

    /** The scene's own kinematic bodies start anew with the paths that move them, and so does one that the designer has put elsewhere. */
    private Simulation rebuilt(Blueprint blueprint, StoredRoom stored) throws IOException {
        Blueprint earlier = Blueprint.of(SceneBundle.parse(stored.scene(), base.project()), base.project());
        Set<String> added = stored.entities().stream()
                .filter(entity -> !entity.body().isEmpty())
                .map(StoredRoom.StoredEntity::id)
                .collect(Collectors.toSet());
        Simulation simulation = Simulation.start(blueprint);
        for (BodyPlan body : blueprint.bodies()) {
            boolean isPlacedAsBefore = earlier.body(body.id())
                    .filter(old -> old.pose().toMatrix().equals(body.pose().toMatrix(), 1e-6))
                    .isPresent();
            if (added.contains(body.id())
                    ? body.type() != BodyType.STATIC
                    : body.type() == BodyType.DYNAMIC && isPlacedAsBefore) {
                stored.stateOf(body.id()).ifPresent(state -> {
                    simulation.push(Command.teleport(body.id(), state.pose()));
                    simulation.push(Command.setLinearVelocity(body.id(), state.linearVelocity()));
                    simulation.push(Command.setAngularVelocity(body.id(), state.angularVelocity()));
                });
            }
        }
        stored.out().stream()
                .filter(blueprint.scene()::contains)
                .map(Command::strip)
                .forEach(simulation::push);
        return simulation;
    }

    private Ticker fill(Simulation simulation, StoredRoom stored, List<StoredRoom.StoredEntity> entities)
            throws IOException {
        Room room = new Room(definition, simulation);
        room.tick = stored.tick();
        room.playersEver = stored.playersEver();
        room.timers.putAll(stored.timers());
        for (StoredRoom.StoredEntity old : entities) {
            Optional<Kind> kind = definition
                    .schema
                    .find(old.kind())
                    .filter(any -> simulation.blueprint().scene().contains(old.id()));
            if (kind.isPresent()) {
                Optional<Scene> body = old.body().isEmpty()
                        ? Optional.empty()
                        : Optional.of(SceneBundle.parse(old.body(), base.project()));
                RoomEntity entity = room.enter(
                        old.id(), kind.get(), Optional.of(old.owner()).filter(id -> !id.isEmpty()), body);
                fill(entity, old.fields());
                stored.stateOf(old.id()).ifPresent(entity::follow);
            }
        }
        for (StoredRoom.StoredPlayer old : stored.players()) {
            Player player = new Player(old.id(), old.name(), old.key());
            player.awaySince = OptionalLong.of(old.awaySince());
            room.players.put(player.id, player);
            Intents.clear(room, player);
        }
        Ticker ticker = new Ticker(room);
        ticker.adoptScenery();
        ticker.forgetChanges();
        return ticker;
    }

    private static void fill(RoomEntity entity, Map<String, Object> fields) {
        for (Field field : entity.kind.fields) {
            Object value = fields.get(field.name);
            if (field.type == Field.Type.TEXT && value instanceof String text) {
                entity.set(field.name, text);
            } else if (field.type != Field.Type.TEXT
                    && value instanceof Number number
                    && Double.isFinite(field.rounded(number.doubleValue()))) {
                entity.put(entity.kind.indexOf(field.name), number.doubleValue());
            }
        }
    }

    private static int lineEnd(byte[] bytes, int from) {
        return IntStream.range(from, bytes.length)
                .filter(at -> bytes[at] == '\n')
                .findFirst()
                .orElse(bytes.length);
    }
}
