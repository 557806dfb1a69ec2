/** The strip below the viewport: the recording of play, its marks, and the statistics. */
@NullMarked
package dev.ballast.editor.timeline;

import org.jspecify.annotations.NullMarked;
