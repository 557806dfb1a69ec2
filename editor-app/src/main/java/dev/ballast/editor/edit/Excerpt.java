package dev.ballast.editor.edit;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.PartIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts subtrees out of an expanded scene. */
final class Excerpt {
    private Excerpt() {}

    /**
     * Returns them as an authored scene of their own, with the same ids and local transforms. A generated entity whose
     * owner comes along is left to that, and any other becomes an ordinary entity.
     */
    static Scene of(Scene expanded, List<String> roots) {
        Scene excerpt = Scene.empty();
        for (String root : roots) {
            excerpt = excerpt.add(expanded.entity(root).withId(root));
            List<Entity> subtree = expanded.subtree(root);
            Map<String, String> ownersOfLeftOut = new HashMap<>();
            for (Entity entity : subtree.subList(1, subtree.size())) {
                String maker = entity.isGenerated() ? PartIds.maker(entity.id()) : "";
                String parent = expanded.parent(entity.id()).orElseThrow();
                String owner = ownersOfLeftOut.get(parent);
                if (excerpt.contains(maker) || ownersOfLeftOut.containsKey(maker)) {
                    ownersOfLeftOut.put(entity.id(), ownersOfLeftOut.getOrDefault(maker, maker));
                } else if (owner == null) {
                    excerpt = excerpt.add(entity.withId(entity.id()), parent);
                } else {
                    excerpt = excerpt.add(
                            entity.withId(entity.id())
                                    .withData(Entity.OWN, PartIds.BELOW, PartIds.inward(owner, parent)),
                            owner);
                }
            }
        }
        return excerpt;
    }
}
