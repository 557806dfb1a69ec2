package dev.ballast.formats.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.formats.internal.gltf.GltfFile;
import dev.ballast.formats.internal.gltf.Uris;
import dev.ballast.formats.internal.input.Flaw;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.joml.Vector4d;

/** Reads base colours. A texture that cannot be had is an omission and no failure, as physics does not need it. */
final class MaterialReader {
    /** A material, with the set of texture coordinates that it uses and the transform that it gives them. */
    record Reading(SurfaceMaterial material, int coordinateSet, Matrix3x2fc placement) {}

    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;
    private static final int NEAREST = 9728;
    private static final int PNG = 0x8950;
    private static final int JPEG = 0xffd8;

    private final GltfFile file;
    private final Consumer<String> omit;
    private final Map<Integer, Reading> materials = new HashMap<>();
    private final Map<Integer, Optional<ByteBuffer>> images = new HashMap<>();

    MaterialReader(GltfFile file, Consumer<String> omit) {
        this.file = file;
        this.omit = omit;
    }

    Reading read(int index, String namedBy) {
        return materials.computeIfAbsent(index, unused -> {
            JsonNode material = file.json().path("materials").path(index);
            if (material.isMissingNode()) {
                omit.accept("Material " + index + ", which " + namedBy + " names, is not in the file.");
            }
            return convert(material);
        });
    }

    private Reading convert(JsonNode material) {
        JsonNode older = material.path("extensions").path("KHR_materials_pbrSpecularGlossiness");
        JsonNode usual = material.path("pbrMetallicRoughness");
        JsonNode factor = older.isObject() ? older.path("diffuseFactor") : usual.path("baseColorFactor");
        JsonNode slot = older.isObject() ? older.path("diffuseTexture") : usual.path("baseColorTexture");
        JsonNode transform = slot.path("extensions").path("KHR_texture_transform");
        Vector4d color = new Vector4d();
        IntStream.range(0, 4)
                .forEach(part -> color.setComponent(
                        part, Math.max(0, Math.min(1, factor.path(part).asDouble(1)))));
        SurfaceMaterial.Alpha alpha = switch (material.path("alphaMode").asText()) {
            case "MASK" -> SurfaceMaterial.Alpha.MASK;
            case "BLEND" -> SurfaceMaterial.Alpha.BLEND;
            default -> SurfaceMaterial.Alpha.OPAQUE;
        };
        return new Reading(
                new SurfaceMaterial(
                        color,
                        slot.has("index") ? texture(slot.path("index").asInt(-1)) : Optional.empty(),
                        alpha,
                        material.path("alphaCutoff").asDouble(0.5),
                        material.path("doubleSided").asBoolean(),
                        material.path("extensions").has("KHR_materials_unlit")),
                transform.path("texCoord").asInt(slot.path("texCoord").asInt()),
                // The rotation is counter-clockwise in an image, whose V axis points down.
                new Matrix3x2f()
                        .translate(number(transform, "offset", 0, 0), number(transform, "offset", 1, 0))
                        .rotate((float) -transform.path("rotation").asDouble())
                        .scale(number(transform, "scale", 0, 1), number(transform, "scale", 1, 1)));
    }

    private static float number(JsonNode owner, String key, int index, double usual) {
        return (float) owner.path(key).path(index).asDouble(usual);
    }

    private Optional<Texture> texture(int index) {
        JsonNode texture = file.json().path("textures").path(index);
        int source = texture.path("source").asInt(-1);
        JsonNode image = file.json().path("images").path(source);
        if (image.isMissingNode()) {
            omit.accept("Texture " + index + " is not shown, as it has no PNG or JPEG image.");
            return Optional.empty();
        }
        String uri = image.path("uri").asText();
        String name = uri.isEmpty() || Uris.isData(uri) ? "image " + source : "\"" + uri + "\"";
        JsonNode sampler =
                file.json().path("samplers").path(texture.path("sampler").asInt(-1));
        return images.computeIfAbsent(source, unused -> load(image, name))
                .map(bytes -> new Texture(
                        name,
                        bytes,
                        wrapOf(sampler.path("wrapS")),
                        wrapOf(sampler.path("wrapT")),
                        sampler.path("magFilter").asInt() == NEAREST));
    }

    private Optional<ByteBuffer> load(JsonNode image, String name) {
        try {
            ByteBuffer bytes = image.has("uri")
                    ? file.contentOf(image.path("uri").asText(), name)
                    : file.view(image.path("bufferView").asInt(-1), name);
            int signature = bytes.limit() < 2
                    ? 0
                    : Short.toUnsignedInt(bytes.order(ByteOrder.BIG_ENDIAN).getShort(0));
            if (signature == PNG || signature == JPEG) {
                return Optional.of(bytes);
            }
            omit.accept("A texture is not shown: " + name + " is neither PNG nor JPEG.");
        } catch (Flaw flaw) {
            omit.accept("A texture is not shown: " + flaw.getMessage());
        }
        return Optional.empty();
    }

    private static Texture.Wrap wrapOf(JsonNode code) {
        return switch (code.asInt()) {
            case CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }
}
