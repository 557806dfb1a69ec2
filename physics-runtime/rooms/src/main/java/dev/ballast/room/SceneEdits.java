package dev.ballast.room;

import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Keeps a client's copy of a room's scene up with the bodies that come and go, and with what scripts edit. */
final class SceneEdits {
    private SceneEdits() {}

    /** Returns the entities that differ, each after its parent. Those that are gone come last, as what lay below one may have moved out. */
    static List<String> between(Scene before, Scene after) {
        return after.entitiesDifferingFrom(before).stream()
                .sorted(Comparator.<String>comparingInt(
                                id -> after.contains(id) ? after.path(id).size() : Integer.MAX_VALUE)
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** Applies what {@link Packet#editsOf} wrote. */
    static Scene apply(Scene start, ByteBuffer in, Project project) throws IOException {
        Scene scene = start;
        while (in.hasRemaining()) {
            String id = Wire.readText(in);
            String parent = Optional.of(Wire.readText(in))
                    .filter(named -> !named.isEmpty())
                    .orElse(null);
            String text = Wire.readText(in);
            if (text.isEmpty()) {
                scene = scene.contains(id) ? scene.remove(id) : scene;
            } else {
                Entity entity = SceneBundle.parse(text, project).entity(id);
                scene = scene.contains(id) ? scene.replace(entity) : scene.add(entity, parent);
                if (!scene.parent(id).equals(Optional.ofNullable(parent))) {
                    scene = scene.move(id, parent, scene.children(parent).size());
                }
            }
        }
        return scene;
    }
}
