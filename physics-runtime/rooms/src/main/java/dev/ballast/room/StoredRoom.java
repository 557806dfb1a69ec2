package dev.ballast.room;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A room's state, as its snapshot has it in JSON. This is what every later release must read; the world beside it is for one build.
 *
 * @param base a digest of the scene that the room was opened on
 * @param scene the scene as it was running
 * @param bodies the channels of each body that can move
 * @param out the joints that have broken, and the entities that are stripped
 */
record StoredRoom(
        String room,
        String schema,
        String base,
        long tick,
        int playersEver,
        List<StoredPlayer> players,
        List<StoredEntity> entities,
        Map<String, Long> timers,
        String scene,
        Map<String, List<Double>> bodies,
        List<String> out) {
    private static final List<Channel> CHANNELS = List.of(Channel.values());

    record StoredPlayer(String id, String name, String key, long awaySince) {}

    /** An empty owner is none, and an empty body is one that the scene has itself. */
    record StoredEntity(String id, String kind, String owner, String body, Map<String, Object> fields) {}

    static StoredRoom of(Room room, Blueprint base) {
        Frame frame = room.simulation.frame();
        Blueprint running = room.simulation.blueprint();
        ComponentRegistry registry = running.project().components();
        Map<String, List<Double>> bodies = new TreeMap<>();

        running.bodies().stream()
                .filter(body -> body.type() != BodyType.STATIC)
                .forEach(body -> room.simulation
                        .body(body.id())
                        .ifPresent(state -> bodies.put(
                                body.id(),
                                CHANNELS.stream()
                                        .map(channel -> channel.of(state))
                                        .toList())));
        return new StoredRoom(
                room.definition.name,
                room.definition.schemaHash(),
                digestOf(base),
                room.tick,
                room.playersEver,
                room.players.values().stream()
                        .map(player -> new StoredPlayer(
                                player.id, player.name, player.key, player.awaySince.orElse(room.tick)))
                        .toList(),
                room.entities.values().stream()
                        .map(entity -> stored(entity, registry))
                        .toList(),
                room.timers,
                SceneFile.toText(running.authored().withSettings(Scene.empty().settings()), registry),
                bodies,
                Stream.concat(
                                frame.stripped().stream(),
                                running.joints().stream()
                                        .map(JointPlan::id)
                                        .filter(id ->
                                                frame.joint(id).orElseThrow().isBroken()))
                        .sorted()
                        .toList());
    }

    Optional<BodyState> stateOf(String body) {
        return Optional.ofNullable(bodies.get(body))
                .map(values -> Channel.stateOf(channel -> values.get(CHANNELS.indexOf(channel))));
    }

    boolean isWhole() {
        return Stream.of(players, entities, timers.values(), out)
                        .flatMap(Collection::stream)
                        .allMatch(Objects::nonNull)
                && bodies.values().stream()
                        .allMatch(values -> values != null
                                && values.size() == CHANNELS.size()
                                && values.stream().allMatch(value -> value != null && Double.isFinite(value)));
    }

    static String digestOf(Blueprint base) {
        String text = SceneFile.toText(
                base.authored().withSettings(Scene.empty().settings()),
                base.project().components());
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private static StoredEntity stored(RoomEntity entity, ComponentRegistry registry) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < entity.numbers.length; i++) {
            fields.put(entity.kind.fields.get(i).name, entity.valueAt(i));
        }
        return new StoredEntity(
                entity.id,
                entity.kind.name,
                entity.owner.orElse(""),
                entity.body.map(parts -> SceneFile.toText(parts, registry)).orElse(""),
                fields);
    }
}
