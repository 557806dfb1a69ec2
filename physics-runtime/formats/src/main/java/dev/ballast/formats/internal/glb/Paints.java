package dev.ballast.formats.internal.glb;

import dev.ballast.formats.internal.gltf.GlbMaterial;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.formats.internal.gltf.GlbWrap;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix4dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The file's materials, and models' surfaces in them. */
final class Paints {
    private static final double SENSOR_OPACITY = 0.2;

    private final Output out;
    private final Map<SurfaceMaterial, Integer> written = new HashMap<>();

    Paints(Output out) {
        this.out = out;
    }

    int plain(int rgb) {
        return out.file()
                .addMaterial(new GlbMaterial(nameOf(rgb)).color(linear(rgb, 1)).doubleSided());
    }

    int translucent(int rgb) {
        return out.file()
                .addMaterial(new GlbMaterial(nameOf(rgb) + " sensor")
                        .color(linear(rgb, SENSOR_OPACITY))
                        .blended());
    }

    /** Returns a surface in a pose, with no material yet. */
    static GlbTriangles bare(Surface surface, List<? extends Matrix4dc> pose) {
        GlbTriangles triangles = new GlbTriangles(surface.positionsIn(pose), surface.indicesIn(pose));
        surface.normalsIn(pose).ifPresent(triangles::normals);
        return triangles;
    }

    /** Returns a surface in a pose, in its own colours; in the given one where it has none. */
    GlbTriangles painted(Surface surface, List<? extends Matrix4dc> pose, int rgb) {
        GlbTriangles triangles = bare(surface, pose);
        surface.colors().ifPresent(colors -> {
            for (int at = 0; at < colors.length; at++) {
                colors[at] = Math.max(0, Math.min(1, colors[at]));
            }
            triangles.colors(colors);
        });
        if (surface.material().isEmpty()) {
            return triangles.material(plain(surface.colors().isPresent() ? 0xffffff : rgb));
        }
        SurfaceMaterial material = surface.material().get();
        if (material.texture().isPresent()) {
            triangles.textureCoordinates(
                    surface.textureCoordinates().orElseGet(() -> new float[2 * surface.vertexCount()]));
        }
        return triangles.material(written.computeIfAbsent(material, this::write));
    }

    private int write(SurfaceMaterial material) {
        GlbMaterial copy = new GlbMaterial("Material " + (written.size() + 1)).color(material.color());
        material.texture()
                .ifPresent(texture -> copy.texture(out.file()
                        .addTexture(
                                texture.image(),
                                texture.isCrisp(),
                                GlbWrap.valueOf(texture.across().name()),
                                GlbWrap.valueOf(texture.down().name()))));
        if (material.isUnlit()) {
            copy.unlit();
        }
        if (material.isDoubleSided()) {
            copy.doubleSided();
        }
        return out.file()
                .addMaterial(
                        switch (material.alpha()) {
                            case OPAQUE -> copy;
                            case MASK -> copy.masked(Math.max(0, material.cutoff()));
                            case BLEND -> copy.blended();
                        });
    }

    private static String nameOf(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb & 0xffffff);
    }

    private static Vector4dc linear(int rgb, double opacity) {
        return new Vector4d(linear(rgb >> 16), linear(rgb >> 8), linear(rgb), opacity);
    }

    private static double linear(int lowByte) {
        return GlbMaterial.linear((lowByte & 0xff) / 255.0);
    }
}
