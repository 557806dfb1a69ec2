/** The 3D view: lit solids, lines over them, handles over those, and the controls that drive it all. */
@NullMarked
package dev.ballast.editor.viewport;

import org.jspecify.annotations.NullMarked;
