/** The geometry with which the runtime answers for sensors, sweeps and overlaps alike on every engine, and the hook by which mods see a run. */
@NullMarked
package dev.ballast.simulation.internal;

import org.jspecify.annotations.NullMarked;
