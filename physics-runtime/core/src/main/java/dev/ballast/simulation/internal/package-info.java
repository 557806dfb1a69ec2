/** Not API: the geometry with which the runtime answers for sensors, sweeps and overlaps, alike on every engine. */
@NullMarked
package dev.ballast.simulation.internal;

import org.jspecify.annotations.NullMarked;
