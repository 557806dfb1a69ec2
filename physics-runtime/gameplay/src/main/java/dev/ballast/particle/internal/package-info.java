/** How particles are born, fly and are drawn. */
@NullMarked
package dev.ballast.particle.internal;

import org.jspecify.annotations.NullMarked;
