/** Particles that colliders stop, such as sparks or rain. */
@NullMarked
package dev.ballast.particle;

import org.jspecify.annotations.NullMarked;
