/** Ragdolls: generated from a rigged model, posed by physics, and driven by its clips. */
@NullMarked
package dev.ballast.ragdoll;

import org.jspecify.annotations.NullMarked;
