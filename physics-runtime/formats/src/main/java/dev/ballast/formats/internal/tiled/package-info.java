/** Reads the maps of the Tiled editor. All is in its pixels, with Y down, until it becomes an entity. */
@NullMarked
package dev.ballast.formats.internal.tiled;

import org.jspecify.annotations.NullMarked;
