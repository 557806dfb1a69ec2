/** Comparing engines from the window. */
@NullMarked
package dev.ballast.editor.compare;

import org.jspecify.annotations.NullMarked;
