package dev.ballast.editor.viewport.raster;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;

/**
 * A surface that hides lines and casts a shadow.
 *
 * @param closed whether it has an inside, so that only the triangles that face the eye count
 */
public record Occluder(TriangleMesh surface, Pose pose, boolean closed) {}
