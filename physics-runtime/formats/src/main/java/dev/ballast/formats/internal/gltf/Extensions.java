package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.input.Flaw;
import java.util.Map;
import java.util.regex.Pattern;

/** Decides what becomes of a file that uses extensions. */
public final class Extensions {
    private static final Map<String, String> COMPRESSIONS = Map.of(
            "KHR_draco_mesh_compression",
            "Draco",
            "EXT_meshopt_compression",
            "meshopt",
            "KHR_meshopt_compression",
            "meshopt");

    /** Those that are read, and those that change no triangle: they describe looks, lights, sound or physics. */
    private static final Pattern HARMLESS = Pattern.compile(
            "KHR_mesh_quantization|[A-Z]+_(materials|texture|lights|physics|audio|xmp)\\w*|KHR_implicit_shapes|KHR_collision_shapes|KHR_animation_pointer|OMI_collider|GODOT_single_root");

    private Extensions() {}

    /** Refuses a file whose triangles would be wrong without an extension that is not read. */
    public static void refuseUnread(JsonNode json) {
        for (JsonNode required : json.path("extensionsRequired")) {
            String name = required.asText();
            if (COMPRESSIONS.containsKey(name)) {
                throw new Flaw("it is compressed with " + COMPRESSIONS.get(name) + " (" + name
                        + "). Export it with no compression.");
            }
            if (!HARMLESS.matcher(name).matches()) {
                throw new Flaw(
                        "it requires the extension " + name + ", which Ballast does not read. Export it without that.");
            }
        }
    }
}
