package dev.ballast.editor.fit;

import dev.ballast.component.Collider;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Scene;
import java.util.List;

/** The entities that a fit adds below a prefab's part, in place of the collider that it takes off that part. */
public final class StandIns {
    private StandIns() {}

    /** Removes them from a part whose collider is about to come back, as it would then collide twice over. */
    public static Scene remove(Scene start, String part) {
        if (start.entity(part).has(Collider.COMPONENT)
                || !Overrides.isOverridden(start, part, Collider.COMPONENT.name())) {
            return start;
        }
        Scene scene = withoutPieces(start, part);
        for (String id : start.children(part)) {
            Entity child = start.entity(id);
            if (!child.isGenerated()
                    && child.get(Entity.NAME).equals(FitEdit.MODEL_HOLDER)
                    && FitTarget.showsModel(child)) {
                scene = withoutPieces(scene, id);
                scene = scene.children(id).isEmpty()
                        ? scene.remove(id)
                        : scene.update(id, holder -> holder.withoutComponent(Collider.COMPONENT.name()));
            }
        }
        return scene;
    }

    private static Scene withoutPieces(Scene scene, String holder) {
        return PieceGroup.of(scene, holder)
                        .filter(group -> !scene.entity(group).isGenerated())
                        .isPresent()
                ? PieceGroup.replace(scene, holder, List.of())
                : scene;
    }
}
