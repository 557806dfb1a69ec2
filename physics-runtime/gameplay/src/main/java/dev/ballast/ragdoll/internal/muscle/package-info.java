/** Carries out the modes of ragdolls, step by step. */
@NullMarked
package dev.ballast.ragdoll.internal.muscle;

import org.jspecify.annotations.NullMarked;
