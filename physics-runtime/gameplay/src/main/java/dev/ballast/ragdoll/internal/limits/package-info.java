/** Checks a clip against a ragdoll's limits, for the editor. */
@NullMarked
package dev.ballast.ragdoll.internal.limits;

import org.jspecify.annotations.NullMarked;
