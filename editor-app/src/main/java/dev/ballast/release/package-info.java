/** Which release of Ballast this is. */
@NullMarked
package dev.ballast.release;

import org.jspecify.annotations.NullMarked;
