/** Wavefront OBJ, reached through {@link dev.ballast.asset.Assets}. */
@NullMarked
package dev.ballast.formats.internal.obj;

import org.jspecify.annotations.NullMarked;
