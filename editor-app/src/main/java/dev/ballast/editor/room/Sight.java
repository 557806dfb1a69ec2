package dev.ballast.editor.room;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Pose;
import dev.ballast.room.RemoteEntity;
import dev.ballast.room.RoomClient;
import dev.ballast.room.SceneRoom;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A room as one player sees it at one moment.
 *
 * @param poses where its bodies are, by their ids
 * @param players the ids of the players' entities, in the order in which they joined
 * @param connected false while it tries to get a lost connection back
 */
public record Sight(
        URI address, Blueprint scene, Map<String, Pose> poses, String own, List<String> players, boolean connected) {
    static Sight of(URI address, RoomClient client) throws IOException {
        List<RemoteEntity> entities = client.interpolated();
        Blueprint scene = client.scene().orElseThrow(() -> new IOException("The room has sent no scene."));
        Map<String, Pose> poses = new HashMap<>();
        entities.forEach(entity ->
                scene.body(entity.id()).ifPresent(body -> poses.put(body.id(), entity.pose(body.pose()))));
        List<String> players = entities.stream()
                .filter(entity -> entity.kind().name().equals(SceneRoom.PLAYER) && poses.containsKey(entity.id()))
                .map(RemoteEntity::id)
                .toList();
        return new Sight(
                address, scene, poses, client.player(), players, client.ending().isEmpty());
    }
}
