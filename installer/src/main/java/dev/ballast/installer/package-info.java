/** Programs of one file each, which installer/build runs from their source. */
@NullMarked
package dev.ballast.installer;

import org.jspecify.annotations.NullMarked;
