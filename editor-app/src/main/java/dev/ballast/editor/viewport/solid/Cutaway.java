package dev.ballast.editor.viewport.solid;

import dev.ballast.component.Joint;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one view leaves out, over and above the entities that the scene hides.
 *
 * @param setAside the entities outside an isolated selection
 * @param flat whether the 3D world is only a see-through backdrop
 */
public record Cutaway(Set<String> setAside, Optional<SectionPlane> section, boolean flat) {
    public static final Cutaway NONE = new Cutaway(Set.of(), Optional.empty(), false);

    /** Returns what to set aside so as to see only these entities, all below them, and their joints. */
    public static Set<String> allBut(List<String> isolated, Scene scene) {
        Set<String> kept = isolated.stream()
                .flatMap(id -> scene.subtree(id).stream())
                .map(Entity::id)
                .collect(Collectors.toSet());
        return scene.entities().stream()
                .filter(entity -> !kept.contains(entity.id())
                        && !kept.contains(entity.get(Joint.BODY1))
                        && !kept.contains(entity.get(Joint.BODY2)))
                .map(Entity::id)
                .collect(Collectors.toUnmodifiableSet());
    }
}
