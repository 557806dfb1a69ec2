/** Ground from an image, in chunks that leave the world while nothing is near. */
@NullMarked
package dev.ballast.terrain;

import org.jspecify.annotations.NullMarked;
