package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.solid.ShownSkin;
import dev.ballast.editor.viewport.solid.SkinShape;
import dev.ballast.formats.model.Model;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Group;

/** Draws the skins of one scene. A skin's nodes outlive edits to its ragdoll, and change only when its shape has. */
final class SkinNodes extends Group {
    private record Key(String ragdoll, Model model) {}

    private final Map<Key, List<SurfaceNode>> nodes = new HashMap<>();
    private final Map<Key, SkinShape> drawn = new HashMap<>();

    void show(Collection<ShownSkin> skins) {
        Set<Key> wanted = new HashSet<>();
        for (ShownSkin skin : skins) {
            SkinShape shape = skin.shape();
            Key key = new Key(skin.id(), skin.model());
            if (shape.mesh().isPresent() && wanted.add(key) && drawn.put(key, shape) != shape) {
                List<SurfaceNode> surfaces = nodes.computeIfAbsent(key, unused -> attach(skin.model()));
                for (int i = 0; i < surfaces.size(); i++) {
                    surfaces.get(i).show(shape.pose(), shape.positionsOf(i));
                }
            }
        }
        nodes.forEach((key, surfaces) -> {
            if (!wanted.contains(key)) {
                getChildren().removeAll(surfaces);
            }
        });
        nodes.keySet().retainAll(wanted);
        drawn.keySet().retainAll(wanted);
    }

    private List<SurfaceNode> attach(Model model) {
        List<SurfaceNode> surfaces =
                model.surfaces().stream().map(SurfaceNode::new).toList();
        getChildren().addAll(surfaces);
        return surfaces;
    }
}
