package dev.ballast.formats.internal.glb;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Visual;
import dev.ballast.formats.internal.draft.Census;
import dev.ballast.formats.internal.model.WornModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A scene's 3D world, written. */
public final class GlbScene {
    private final Output out;

    private GlbScene(Blueprint blueprint, List<WornModel> allSkins, Function<Output, Dialect> dialectOf) {
        out = new Output(blueprint);
        List<WornModel> skins =
                allSkins.stream().filter(skin -> out.has(skin.owner())).toList();
        if (out.bodies().isEmpty()
                && skins.isEmpty()
                && out.entities().stream()
                        .allMatch(entity -> entity.get(Visual.MESH).isEmpty())) {
            throw new IllegalArgumentException(
                    "The scene has no body, collider or model in 3D, and a GLB file holds only those."
                            + (blueprint.bodies().isEmpty() ? "" : " Export its 2D world as R.U.B.E. JSON."));
        }
        new Omissions(out).noteAll(skins);
        Dialect dialect = dialectOf.apply(out);
        NodeTree tree = new NodeTree(out, dialect);
        Map<String, NodeTree.Node> shapes = new HashMap<>();
        out.bodies().forEach(body -> shapes.putAll(dialect.writeBody(body, tree)));
        out.joints().forEach(joint -> dialect.writeJoint(joint, tree));
        new Looks(out, tree, dialect).write(shapes, skins);
    }

    public static GlbScene forKhr(Blueprint blueprint, List<WornModel> skins) {
        return new GlbScene(blueprint, skins, KhrDialect::new);
    }

    public static GlbScene forGodot(Blueprint blueprint, List<WornModel> skins) {
        return new GlbScene(blueprint, skins, GodotDialect::new);
    }

    public byte[] toBytes() {
        return out.file().toBytes();
    }

    public Census census() {
        return new Census(
                out.bodies().size(), out.colliders().count(), out.joints().size());
    }

    public List<String> notes() {
        return out.notes().sentences();
    }
}
