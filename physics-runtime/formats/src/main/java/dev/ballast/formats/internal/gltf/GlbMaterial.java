package dev.ballast.formats.internal.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.joml.Vector4dc;

/** A matte material that is being put together, white at first. */
public final class GlbMaterial {
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final ObjectNode surface =
            json.putObject("pbrMetallicRoughness").put("metallicFactor", 0).put("roughnessFactor", 0.8);
    private boolean unlit;

    public GlbMaterial(String name) {
        json.put("name", name);
    }

    /** Sets red, green, blue and opacity, in linear light. */
    public GlbMaterial color(Vector4dc color) {
        ArrayNode factor = surface.putArray("baseColorFactor");
        for (int part = 0; part < 4; part++) {
            factor.add((float) Math.max(0, Math.min(1, color.get(part))));
        }
        return this;
    }

    public GlbMaterial texture(int texture) {
        surface.putObject("baseColorTexture").put("index", texture);
        return this;
    }

    /** Leaves out what is less opaque than a cutoff. */
    public GlbMaterial masked(double cutoff) {
        json.put("alphaMode", "MASK").put("alphaCutoff", cutoff);
        return this;
    }

    public GlbMaterial blended() {
        json.put("alphaMode", "BLEND");
        return this;
    }

    public GlbMaterial doubleSided() {
        json.put("doubleSided", true);
        return this;
    }

    public GlbMaterial unlit() {
        unlit = true;
        return this;
    }

    boolean isUnlit() {
        return unlit;
    }

    ObjectNode toJson() {
        return json.deepCopy();
    }

    /** Returns one part of an sRGB colour, from 0 to 1, in the linear light that glTF has. */
    public static double linear(double part) {
        return part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
    }
}
