/** Where the viewport looks from, and how that maps between the world and the screen. It needs no display. */
@NullMarked
package dev.ballast.editor.viewport.camera;

import org.jspecify.annotations.NullMarked;
