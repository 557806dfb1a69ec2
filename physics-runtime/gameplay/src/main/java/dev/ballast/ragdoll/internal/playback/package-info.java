/** Where a ragdoll is in its clip. */
@NullMarked
package dev.ballast.ragdoll.internal.playback;

import org.jspecify.annotations.NullMarked;
