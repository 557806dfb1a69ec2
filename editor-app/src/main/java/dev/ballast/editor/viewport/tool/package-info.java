/** What the left button does in the viewport. The tools need no display. */
@NullMarked
package dev.ballast.editor.viewport.tool;

import org.jspecify.annotations.NullMarked;
