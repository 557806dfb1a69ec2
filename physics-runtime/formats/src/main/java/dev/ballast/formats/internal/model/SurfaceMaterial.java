package dev.ballast.formats.internal.model;

import java.util.Optional;
import org.joml.Vector4dc;

/** How a surface is coloured. Its colour, its texture and the surface's vertex colours multiply. */
public final class SurfaceMaterial {
    /** What a material makes of opacity. */
    public enum Alpha {
        /** It is ignored. */
        OPAQUE,
        /** What is less opaque than the cutoff is not there, and the rest is solid. */
        MASK,
        BLEND
    }

    private final Vector4dc color;
    private final Optional<Texture> texture;
    private final Alpha alpha;
    private final double cutoff;
    private final boolean doubleSided;
    private final boolean unlit;

    SurfaceMaterial(
            Vector4dc color,
            Optional<Texture> texture,
            Alpha alpha,
            double cutoff,
            boolean doubleSided,
            boolean unlit) {
        this.unlit = unlit;
        this.color = color;
        this.texture = texture;
        this.alpha = alpha;
        this.cutoff = cutoff;
        this.doubleSided = doubleSided;
    }

    /** Returns red, green, blue and opacity from 0 to 1, in linear light. */
    public Vector4dc color() {
        return color;
    }

    public Optional<Texture> texture() {
        return texture;
    }

    public Alpha alpha() {
        return alpha;
    }

    /** Returns the opacity, from 0 to 1, below which {@link Alpha#MASK} shows nothing. */
    public double cutoff() {
        return cutoff;
    }

    public boolean isDoubleSided() {
        return doubleSided;
    }

    /** Tells whether it shows its colours as they are, whatever the light. */
    public boolean isUnlit() {
        return unlit;
    }
}
