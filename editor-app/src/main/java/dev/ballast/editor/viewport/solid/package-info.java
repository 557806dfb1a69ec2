/** What the viewport shows of a scene, and what lies under the pointer. It needs no display. */
@NullMarked
package dev.ballast.editor.viewport.solid;

import org.jspecify.annotations.NullMarked;
