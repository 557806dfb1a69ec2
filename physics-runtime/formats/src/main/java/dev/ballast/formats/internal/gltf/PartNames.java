package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names by which a path such as {@code level.glb#Rock} picks one mesh of a file. */
public final class PartNames {
    private final List<String> ofMeshes = new ArrayList<>();
    private final Map<Integer, String> ofSkinnedNodes = new HashMap<>();

    public PartNames(JsonNode json) {
        UniqueNames names = new UniqueNames("Mesh");
        json.path("meshes").forEach(mesh -> ofMeshes.add(names.claim(tidy(mesh))));
        JsonNode nodes = json.path("nodes");
        for (int node = 0; node < nodes.size(); node++) {
            if (nodes.path(node).hasNonNull("skin") && nodes.path(node).hasNonNull("mesh")) {
                ofSkinnedNodes.put(node, names.claim(tidy(nodes.path(node)) + " skinned"));
            }
        }
    }

    public String ofMesh(int index, String namedBy) {
        return Flaw.item(ofMeshes, index, "mesh", namedBy);
    }

    /** A skin gives a mesh another shape on each node, so such a node is a part of its own. */
    public Optional<String> ofSkinned(int node) {
        return Optional.ofNullable(ofSkinnedNodes.get(node));
    }

    /** A path's slashes part its folders. */
    private static String tidy(JsonNode item) {
        return item.path("name")
                .asText("Mesh")
                .replaceAll("[/\\\\\\p{Cntrl}]", "_")
                .strip();
    }
}
