package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.gltf.GlbMaterial;
import org.joml.Vector4d;

/** An sRGB colour and an opacity, each from 0 to 1. */
record Tint(double red, double green, double blue, double opacity) {
    static final Tint NONE = of(0xffffffff);

    static Tint of(int argb) {
        return new Tint(
                ((argb >> 16) & 0xff) / 255.0,
                ((argb >> 8) & 0xff) / 255.0,
                (argb & 0xff) / 255.0,
                (argb >>> 24) / 255.0);
    }

    Tint times(Tint other) {
        return new Tint(red * other.red, green * other.green, blue * other.blue, opacity * other.opacity);
    }

    Tint faded(double share) {
        return new Tint(red, green, blue, opacity * Math.max(0, Math.min(1, share)));
    }

    /** Returns it as glTF has it, in linear light. */
    Vector4d linear() {
        return new Vector4d(GlbMaterial.linear(red), GlbMaterial.linear(green), GlbMaterial.linear(blue), opacity);
    }
}
