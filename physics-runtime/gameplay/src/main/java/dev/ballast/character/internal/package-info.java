/** How characters move, and their gizmos. */
@NullMarked
package dev.ballast.character.internal;

import org.jspecify.annotations.NullMarked;
