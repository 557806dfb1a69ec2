/** Draws depth-tested, antialiased lines into plain arrays, which JavaFX's 3D cannot do. It needs no display. */
@NullMarked
package dev.ballast.editor.viewport.raster;

import org.jspecify.annotations.NullMarked;
