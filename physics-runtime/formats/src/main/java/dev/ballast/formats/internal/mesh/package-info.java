/** Gives colliders the triangles of a glTF model. */
@NullMarked
package dev.ballast.formats.internal.mesh;

import org.jspecify.annotations.NullMarked;
