package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.component.internal.Visuals;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.WornModel;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Gives nodes the meshes that the viewport shows: models, skins, and the colliders that neither stands for. */
final class Looks {
    static final int SIDES = 32;
    private static final double MOST_STRETCH = 1e12;

    private final Output out;
    private final NodeTree tree;
    private final boolean apart;
    private final Paints paints;
    private final Map<List<Object>, Integer> meshes = new HashMap<>();
    private final Set<String> withModel = new HashSet<>();

    Looks(Output out, NodeTree tree, Dialect dialect) {
        this.out = out;
        this.tree = tree;
        apart = dialect.keepsPhysicsApart();
        paints = new Paints(out);
    }

    void write(Map<String, NodeTree.Node> shapes, List<WornModel> skins) {
        out.entities().stream()
                .filter(entity -> !entity.get(Visual.MESH).isEmpty() && isShown(entity.id()))
                .forEach(this::showModel);
        Set<String> covered = new HashSet<>();
        for (WornModel skin : skins) {
            if (isShown(skin.owner()) && !skin.model().surfaces().isEmpty()) {
                noteModel(skin.model(), out.nameOf(skin.owner()));
                new Skinning(out, tree, skin)
                        .write(
                                paints,
                                Visuals.colorOf(out.scene(), skin.owner())
                                        .orElse(Visuals.usualColor(BodyType.DYNAMIC, false)),
                                apart);
                covered.addAll(skin.bodies());
            }
        }
        for (BodyPlan body : out.bodies()) {
            for (ColliderPlan collider : body.colliders()) {
                // A game shows no sensors, but Blender's physics is only for objects with a mesh.
                boolean wanted = collider.isSensor()
                        ? !apart
                        : !covered.contains(collider.id())
                                && Visuals.nearest(out.scene(), collider.id())
                                        .filter(visual ->
                                                visual.get(Visual.LINES_ONLY) || withModel.contains(visual.id()))
                                        .isEmpty();
                if (wanted && isShown(collider.id())) {
                    show(collider.id(), Objects.requireNonNull(shapes.get(collider.id())), meshOf(collider, body));
                }
            }
        }
    }

    private int meshOf(ColliderPlan collider, BodyPlan body) {
        int rgb = Visuals.colorOf(out.scene(), collider.id())
                .orElse(Visuals.usualColor(body.type(), collider.isSensor()));
        int material = collider.isSensor() ? paints.translucent(rgb) : paints.plain(rgb);
        return meshes.computeIfAbsent(
                List.of(collider.shape(), material),
                unused -> out.file()
                        .addMesh(
                                out.nameOf(collider.id()),
                                List.of(Shading.of(Surfaces.of(collider.shape(), SIDES))
                                        .material(material))));
    }

    private void showModel(Entity entity) {
        String id = entity.id();
        Matrix3d stretch = tree.of(id)
                .pose()
                .inverse()
                .toMatrix()
                .mul(out.scene().worldMatrix(id))
                .get3x3(new Matrix3d());
        stretch.set(Arrays.stream(stretch.get(new double[9])).map(Json::signed).toArray());
        if (stretch.determinant() == 0 || stretch.getScale(new Vector3d()).length() > MOST_STRETCH) {
            out.note("Models that are scaled to nothing, or beyond measure, are left out.", id);
            return;
        }
        int rgb = Visuals.colorOf(out.scene(), id)
                .orElse(Visuals.usualColor(
                        out.blueprint().bodyOf(id).map(BodyPlan::type).orElse(BodyType.STATIC), false));
        List<Object> key = List.of(
                entity.get(Visual.MESH), stretch, rgb, entity.find(Visual.COLOR).isPresent());
        try {
            Integer mesh = meshes.get(key);
            if (mesh == null) {
                mesh = out.file().addMesh(entity.displayName(), trianglesOf(entity, stretch, rgb));
                meshes.put(key, mesh);
            }
            show(id, tree.of(id), mesh);
            withModel.add(id);
        } catch (IOException | IllegalArgumentException e) {
            out.notes().add("Models that cannot be read are left out.", entity.get(Visual.MESH));
        }
    }

    private List<GlbTriangles> trianglesOf(Entity entity, Matrix3dc stretch, int rgb) throws IOException {
        String path = entity.get(Visual.MESH);
        Assets assets = out.blueprint().project().assets();
        TriangleMesh whole = assets.mesh(path);
        if (!Model.isGltf(path)) {
            return List.of(Shading.of(whole.transformed(stretch)).material(paints.plain(rgb)));
        }
        Model model = Model.read(path, assets);
        noteModel(model, Assets.fileOf(path));
        List<Matrix4d> pose = model.restPose().stream()
                .map(node -> new Matrix4d(stretch).mul(node))
                .toList();
        return model.surfaces().stream()
                .filter(surface -> surface.triangleCount() > 0)
                .map(surface -> entity.find(Visual.COLOR).isPresent()
                        ? Paints.bare(surface, pose).material(paints.plain(rgb))
                        : paints.painted(surface, pose, rgb))
                .toList();
    }

    private void noteModel(Model model, String name) {
        if (model.surfaces().stream().anyMatch(surface -> surface.material().isPresent())) {
            out.notes().add("Of a model's materials, only the base colour and its texture are kept.", name);
        }
        model.omissions().forEach(omission -> out.notes().add(omission, name));
    }

    private void show(String id, NodeTree.Node node, int mesh) {
        ObjectNode json = tree.json(node);
        boolean taken = json.has("mesh") || (apart && json.has("extensions"));
        (taken ? tree.json(tree.add(out.nameOf(id) + " mesh", node, node.pose())) : json).put("mesh", mesh);
    }

    private boolean isShown(String id) {
        Optional<String> hidden = out.scene().path(id).stream()
                .filter(step -> out.scene().entity(step).get(EditorFlags.HIDDEN))
                .findFirst();
        hidden.ifPresent(step -> out.note("What is hidden has its physics, but nothing to see.", step));
        return hidden.isEmpty();
    }
}
