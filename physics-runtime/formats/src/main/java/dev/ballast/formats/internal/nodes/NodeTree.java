package dev.ballast.formats.internal.nodes;

import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.gltf.PartNames;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.formats.internal.model.Transform;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The nodes and the meshes of the file that is being imported. */
final class NodeTree {
    private final Draft draft;
    private final Part file;
    private final PartNames partNames;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Integer, Node> byIndex = new HashMap<>();
    private final Map<Node, List<Node>> children = new HashMap<>();

    NodeTree(Part file, Model model, Draft draft) {
        this.draft = draft;
        this.file = file;
        partNames = new PartNames(file.json());
        Map<String, Long> uses = model.nodes().stream()
                .collect(Collectors.groupingBy(node -> nameOf(jsonOf(node)), Collectors.counting()));
        for (ModelNode source : model.nodes()) {
            draft.reached(0.4 + 0.2 * nodes.size() / model.nodes().size());
            Part json = jsonOf(source);
            String name = nameOf(json);
            Node parent = source.parent() == ModelNode.NO_PARENT ? null : nodes.get(source.parent());
            // Numbers alone would shift whenever the artist adds another node of that name.
            String id =
                    draft.claim(parent == null || uses.getOrDefault(name, 1L) == 1 ? name : parent.name() + "." + name);
            Transform local = source.rest();
            Matrix4d world =
                    parent == null ? local.toMatrix() : local.toMatrix().mulLocalAffine(parent.world());
            Quaterniond turn = new Quaterniond(local.rotation())
                    .premul(parent == null ? new Quaterniond() : parent.pose().rotation());
            Node node = new Node(
                    source.indexInFile(),
                    id,
                    name,
                    json,
                    parent,
                    local,
                    world,
                    Pose.of(world.getTranslation(new Vector3d()), turn),
                    meshOf(source, json),
                    source.isInScene());
            nodes.add(node);
            byIndex.put(node.index(), node);
            if (parent != null) {
                children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(node);
            }
        }
    }

    Part file() {
        return file;
    }

    /** Returns every node, each after its parent. */
    List<Node> all() {
        return nodes;
    }

    Node namedBy(Part index) {
        file.get("nodes").namedBy(index);
        return Objects.requireNonNull(byIndex.get(index.index()));
    }

    List<Node> subtree(Node top) {
        List<Node> below = new ArrayList<>(List.of(top));
        for (int i = 0; i < below.size(); i++) {
            below.addAll(children.getOrDefault(below.get(i), List.of()));
        }
        return below;
    }

    /** Returns the asset path of the mesh that an index names; nothing if it has no triangles. */
    Optional<String> meshNamedBy(Part index) {
        return withTriangles(partNames.ofMesh(index.index(), index.place()));
    }

    TriangleMesh trianglesOf(String mesh) {
        try {
            return draft.assets().mesh(mesh);
        } catch (IOException e) {
            throw new Flaw(String.valueOf(e.getMessage()));
        }
    }

    private Optional<String> meshOf(ModelNode source, Part json) {
        if (!json.has("mesh")) {
            return Optional.empty();
        }
        Optional<String> skinned = partNames.ofSkinned(source.indexInFile()).filter(any -> source.isInScene());
        return skinned.isPresent() ? withTriangles(skinned.get()) : meshNamedBy(json.get("mesh"));
    }

    private Optional<String> withTriangles(String part) {
        String path = draft.path() + "#" + part;
        try {
            return Model.read(path, draft.assets()).surfaces().isEmpty() ? Optional.empty() : Optional.of(path);
        } catch (IOException e) {
            throw new Flaw(String.valueOf(e.getMessage()));
        }
    }

    private Part jsonOf(ModelNode node) {
        return file.get("nodes").at(node.indexInFile());
    }

    private String nameOf(Part node) {
        return Stream.of(
                        node.json(),
                        file.json().path("meshes").path(node.json().path("mesh").asInt(-1)))
                .map(json -> json.path("name").asText(""))
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse("Node");
    }
}
