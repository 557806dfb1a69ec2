/** Compiles Java in memory, for scripts and for mods. */
@NullMarked
package dev.ballast.code.internal;

import org.jspecify.annotations.NullMarked;
