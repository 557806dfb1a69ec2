/** Plots of the selection against time, and their export. */
@NullMarked
package dev.ballast.editor.plot;

import org.jspecify.annotations.NullMarked;
