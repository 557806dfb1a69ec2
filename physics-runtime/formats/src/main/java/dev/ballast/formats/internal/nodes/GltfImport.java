package dev.ballast.formats.internal.nodes;

import dev.ballast.asset.Assets;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Ranges;
import dev.ballast.formats.internal.draft.Unplayable;
import dev.ballast.formats.internal.gltf.Container;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Imports a glTF or GLB file. */
public final class GltfImport {
    private final Draft draft;
    private final NodeTree tree;
    private final Colliders colliders;
    private final List<Node> imported = new ArrayList<>();

    private GltfImport(Draft draft, NodeTree tree) {
        this.draft = draft;
        this.tree = tree;
        colliders = new Colliders(draft, tree);
    }

    public static void into(Draft draft) throws IOException {
        draft.reached(0);
        Model model = Model.read(draft.path(), draft.assets());
        draft.reached(0.4);
        Part file = fileAt(draft.path(), draft.assets());
        if (file.extension("KHR_collision_shapes").exists()
                && !Dialect.KHR.shapesOf(file).exists()) {
            throw new Flaw(
                    "its physics follows an earlier draft, with KHR_collision_shapes. Export it with a later version of the add-on, which writes KHR_implicit_shapes.");
        }
        new GltfImport(draft, new NodeTree(file, model, draft)).run();
        Ranges.clampAll(draft, 0.95);
        Unplayable.note(draft);
        model.omissions().forEach(draft.notes()::add);
        Unread.note(file, draft.notes());
    }

    /** Tells whether a file's extensions or its nodes' names say anything of physics. */
    public static boolean hasPhysics(String path, Assets assets) throws IOException {
        return hasPhysics(fileAt(path, assets));
    }

    private static boolean hasPhysics(Part file) {
        return file.get("nodes").items().stream()
                .anyMatch(node -> Dialect.of(node).isPresent()
                        || NameHint.of(node, file)
                                .filter(hint -> hint != NameHint.LEFT_OUT)
                                .isPresent());
    }

    private static Part fileAt(String path, Assets assets) throws IOException {
        try (InputStream in = assets.open(path)) {
            return new Part(Container.read(in).json(), "");
        }
    }

    private void run() {
        addEntities();
        if (imported.isEmpty()) {
            throw new Flaw("its scene has no nodes.");
        }
        boolean plain = !hasPhysics(tree.file());
        Motions motions = new Motions(draft, tree);
        for (int i = 0; i < imported.size(); i++) {
            draft.reached(0.7 + 0.2 * i / imported.size());
            Node node = imported.get(i);
            Optional<Dialect> dialect = Dialect.of(node.json());
            if (dialect.isPresent()) {
                motions.add(node, dialect.get());
                colliders.add(node, dialect.get());
            } else if (plain) {
                node.mesh().ifPresent(mesh -> colliders.put(node, Geometry.mesh(mesh, false)));
            } else {
                NameHint.of(node.json(), tree.file()).ifPresent(hint -> follow(hint, node));
            }
        }
        if (plain && imported.stream().anyMatch(node -> node.mesh().isPresent())) {
            draft.notes()
                    .add(
                            "The file has no physics, so each mesh became fixed scenery that collides with its own triangles.");
        }
        colliders.finish();
        // Drives are sized by their bodies' masses, which a body with an error does not have.
        Ranges.clampAll(draft, 0.9);
        Joints joints = new Joints(draft, tree);
        for (int i = 0; i < imported.size(); i++) {
            draft.reached(0.9 + 0.05 * i / imported.size());
            Node node = imported.get(i);
            Dialect.of(node.json())
                    .filter(dialect -> dialect.jointOf(node.json()).exists())
                    .ifPresent(dialect -> joints.add(node, dialect));
        }
    }

    private void addEntities() {
        for (Node node : tree.all()) {
            draft.reached(0.6 + 0.1 * imported.size() / tree.all().size());
            if (NameHint.of(node.json(), tree.file()).equals(Optional.of(NameHint.LEFT_OUT))) {
                draft.notes().add("Nodes named -noimp were left out, with all below them.", node.name());
            } else if (node.isInScene() && draft.scene().contains(node.parentId())) {
                Entity entity = Placed.at(Entity.of(node.id()).with(Entity.NAME, node.name()), node.local());
                draft.add(
                        node.mesh().map(mesh -> entity.with(Visual.MESH, mesh)).orElse(entity), node.parentId());
                imported.add(node);
            } else if (!node.isInScene() && Dialect.of(node.json()).isPresent()) {
                draft.notes()
                        .add("Nodes with physics that are not in the file's default scene were left out.", node.name());
            }
        }
    }

    private void follow(NameHint hint, Node node) {
        if (node.mesh().isEmpty()) {
            draft.notes().add("Nodes that are named as colliders and have no triangles got none.", node.name());
            return;
        }
        String mesh = node.mesh().get();
        colliders.put(node, hint.shapeOf(mesh, tree.trianglesOf(mesh)));
        if (!hint.isSeen()) {
            draft.update(node.id(), entity -> entity.withoutComponent(Visual.COMPONENT.name()));
        }
        if (hint == NameHint.RIGID) {
            draft.update(node.id(), entity -> entity.with(RigidBody.COMPONENT));
        }
    }
}
