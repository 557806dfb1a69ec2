/** Water that floats, slows and carries bodies. */
@NullMarked
package dev.ballast.water;

import org.jspecify.annotations.NullMarked;
