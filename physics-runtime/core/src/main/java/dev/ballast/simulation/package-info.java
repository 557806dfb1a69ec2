/** Runs a scene: the clock, live edits, engines and their switching, contacts, events and frames. */
@NullMarked
package dev.ballast.simulation;

import org.jspecify.annotations.NullMarked;
