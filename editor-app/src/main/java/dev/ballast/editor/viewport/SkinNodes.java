package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.paint.Coat;
import dev.ballast.editor.viewport.paint.Paintwork;
import dev.ballast.editor.viewport.solid.ShownSkin;
import dev.ballast.editor.viewport.solid.SkinShape;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Surface;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;

/** Draws the skins of one scene. A skin's nodes outlive edits to its ragdoll, and change only when its shape has. */
final class SkinNodes {
    private static final int UNPAINTED = 0xd6a566;

    private record Key(String ragdoll, Model model) {}

    private record Part(SurfaceMesh mesh, MeshView node) {}

    private final Materials materials;
    private final Group opaque;
    private final Group translucent;
    private final Map<Key, List<Part>> parts = new HashMap<>();
    private final Map<Key, SkinShape> drawn = new HashMap<>();

    SkinNodes(Materials materials, Group opaque, Group translucent) {
        this.materials = materials;
        this.opaque = opaque;
        this.translucent = translucent;
    }

    void show(Solids solids) {
        Set<Key> wanted = new HashSet<>();
        for (ShownSkin skin : solids.skins()) {
            SkinShape shape = skin.shape();
            Key key = new Key(skin.id(), skin.model());
            if (shape.mesh().isPresent() && wanted.add(key) && drawn.put(key, shape) != shape) {
                List<Part> own = parts.computeIfAbsent(
                        key, unused -> attach(skin.model(), solids.models().paintworkOf(skin.model())));
                for (int i = 0; i < own.size(); i++) {
                    own.get(i).mesh().show(shape.pose(), shape.positionsOf(i));
                }
            }
        }
        Set<MeshView> gone = parts.entrySet().stream()
                .filter(skin -> !wanted.contains(skin.getKey()))
                .flatMap(skin -> skin.getValue().stream())
                .map(Part::node)
                .collect(Collectors.toSet());
        if (!gone.isEmpty()) {
            opaque.getChildren().removeAll(gone);
            translucent.getChildren().removeAll(gone);
            materials.forget();
        }
        parts.keySet().retainAll(wanted);
        drawn.keySet().retainAll(wanted);
    }

    private List<Part> attach(Model model, Paintwork paintwork) {
        List<Part> made = new ArrayList<>();
        for (Surface surface : model.surfaces()) {
            Coat coat = paintwork.coats().get(made.size());
            // Lighting the backs would double the cost of every frame.
            SurfaceMesh mesh = new SurfaceMesh(surface, coat, false);
            MeshView node = new MeshView(mesh.mesh());
            node.setMaterial(materials.of(coat, UNPAINTED));
            node.setCullFace(LitMeshes.isDoubleSided(surface) ? CullFace.NONE : CullFace.BACK);
            (coat.isSeeThrough() ? translucent : opaque).getChildren().add(node);
            made.add(new Part(mesh, node));
        }
        return made;
    }
}
