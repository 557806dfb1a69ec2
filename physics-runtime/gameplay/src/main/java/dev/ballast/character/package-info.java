/** Characters that a player walks, jumps and climbs with. */
@NullMarked
package dev.ballast.character;

import org.jspecify.annotations.NullMarked;
