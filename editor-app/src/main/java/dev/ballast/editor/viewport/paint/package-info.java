/** Turns a model's materials into the one colour and one repeating image that JavaFX can give a mesh. */
@NullMarked
package dev.ballast.editor.viewport.paint;

import org.jspecify.annotations.NullMarked;
