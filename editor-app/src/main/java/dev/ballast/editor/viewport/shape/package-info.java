/** The handles that edit a collider's shape. */
@NullMarked
package dev.ballast.editor.viewport.shape;

import org.jspecify.annotations.NullMarked;
