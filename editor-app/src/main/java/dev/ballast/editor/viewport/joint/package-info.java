/** Placing joints, and the handles that edit them. */
@NullMarked
package dev.ballast.editor.viewport.joint;

import org.jspecify.annotations.NullMarked;
