/** What was edited in play, and the page on which the user picks what of it to keep when play ends. */
@NullMarked
package dev.ballast.editor.keep;

import org.jspecify.annotations.NullMarked;
