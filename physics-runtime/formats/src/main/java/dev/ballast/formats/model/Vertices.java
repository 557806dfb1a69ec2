package dev.ballast.formats.model;

import org.jspecify.annotations.Nullable;

/** What a file says of a surface's vertices. Surfaces share the arrays. */
@SuppressWarnings("ArrayRecordComponent")
record Vertices(float[] positions, float @Nullable [] normals) {}
