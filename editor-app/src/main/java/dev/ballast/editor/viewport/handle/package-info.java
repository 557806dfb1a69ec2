/** Things in the viewport that edit the scene when they are dragged, such as the move gizmo. It needs no display. */
@NullMarked
package dev.ballast.editor.viewport.handle;

import org.jspecify.annotations.NullMarked;
