/** Debug drawing: layers turn a scene or a running simulation into a list of lines, which any renderer can show. */
@NullMarked
package dev.ballast.debug;

import org.jspecify.annotations.NullMarked;
