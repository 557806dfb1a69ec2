package dev.ballast.formats.internal.nodes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.draft.Notes;
import java.util.Set;

/** Notes what a glTF file has that no entity stands for. */
final class Unread {
    /** What the model reader takes, or has its own word about. */
    private static final Set<String> OF_MODELS = Set.of(
            "KHR_mesh_quantization",
            "KHR_texture_transform",
            "KHR_materials_unlit",
            "EXT_mesh_gpu_instancing",
            "GODOT_single_root");

    private Unread() {}

    static void note(Part file, Notes notes) {
        JsonNode json = file.json();
        for (JsonNode node : json.path("nodes")) {
            String name = node.path("name").asText("Node");
            if (node.has("camera")) {
                notes.add("Cameras became empty entities.", name);
            }
            if (node.has("skin")) {
                notes.add(
                        "Skinned meshes stand in their rest pose. To make a ragdoll of one, add the model as that.",
                        name);
            }
            if (node.path("extensions").has("OMI_physics_shape")
                    && !node.at("/extensions/OMI_physics_body").has("collider")
                    && !node.at("/extensions/OMI_physics_body").has("trigger")) {
                notes.add(
                        "Shapes in the OMI form of Godot 4.2 and earlier were left out. Export them with a later Godot.",
                        name);
            }
            if (node.has("extras")) {
                notes.add("Custom properties were left out.", name);
            }
        }
        json.path("animations")
                .forEach(clip ->
                        notes.add("Animations were left out.", clip.path("name").asText("Clip")));
        if (json.path("scenes").size() > 1) {
            notes.add("Of the file's " + json.path("scenes").size() + " scenes, only the default one was imported.");
        }
        for (JsonNode extension : json.path("extensionsUsed")) {
            if (!Dialect.reads(extension.asText()) && !OF_MODELS.contains(extension.asText())) {
                notes.add("Extensions that Ballast does not read were left out.", extension.asText());
            }
        }
    }
}
