/** Plugs ragdolls into the runtime's services. */
@NullMarked
package dev.ballast.ragdoll.internal;

import org.jspecify.annotations.NullMarked;
