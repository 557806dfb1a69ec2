/** Play mode: a simulation on a thread of its own, and what the panels may know of it. It needs no display. */
@NullMarked
package dev.ballast.editor.play;

import org.jspecify.annotations.NullMarked;
