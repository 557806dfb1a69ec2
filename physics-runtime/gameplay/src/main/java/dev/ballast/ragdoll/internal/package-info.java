/** How a model becomes bones, what has been tuned on them, and how they pose it. */
@NullMarked
package dev.ballast.ragdoll.internal;

import org.jspecify.annotations.NullMarked;
