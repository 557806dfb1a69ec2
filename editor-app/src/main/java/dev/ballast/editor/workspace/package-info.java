/** All that a panel is given to work with. It needs no display. */
@NullMarked
package dev.ballast.editor.workspace;

import org.jspecify.annotations.NullMarked;
