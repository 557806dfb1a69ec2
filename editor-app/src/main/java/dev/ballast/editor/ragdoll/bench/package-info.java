/** The test bench, on which a copy of a ragdoll falls while the original is tuned. */
@NullMarked
package dev.ballast.editor.ragdoll.bench;

import org.jspecify.annotations.NullMarked;
