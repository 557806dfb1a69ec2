package dev.ballast.editor.edit;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A clipping without its links to entities that the scene it goes into lacks.
 *
 * @param joints the names of the joints that now hang from the fixed world
 */
record LooseEnds(Scene clip, List<String> joints) {
    /** Works on the expansion, so that the links that instances hold as overrides are cut like any other. */
    static LooseEnds cut(Expansion clip, Scene target) {
        Predicate<String> gone = id -> !target.contains(id) && !clip.authored().contains(id.split("/", -1)[0]);
        List<String> joints = new ArrayList<>();
        Scene scene = clip.scene();
        for (Entity entity : clip.scene().entities()) {
            if (entity.find(Joint.BODY1)
                    .filter(body -> !body.isEmpty())
                    .filter(gone)
                    .isPresent()) {
                joints.add(entity.displayName());
                scene = scene.update(
                        entity.id(),
                        old -> old.without(Joint.BODY1).without(Joint.ANCHOR1).without(Joint.REST_ROTATION));
            }
            List<String> ignored = entity.get(Collider.IGNORE);
            List<String> kept = ignored.stream().filter(gone.negate()).toList();
            if (kept.size() < ignored.size()) {
                scene = scene.update(
                        entity.id(),
                        old -> kept.isEmpty() ? old.without(Collider.IGNORE) : old.with(Collider.IGNORE, kept));
            }
        }
        return new LooseEnds(clip.absorb(scene), joints);
    }
}
