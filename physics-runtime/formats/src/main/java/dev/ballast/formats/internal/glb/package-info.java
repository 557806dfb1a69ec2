/** Writes a scene's 3D world as a GLB file with physics. */
@NullMarked
package dev.ballast.formats.internal.glb;

import org.jspecify.annotations.NullMarked;
