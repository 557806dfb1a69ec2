/** Says what is likely to go wrong in a scene, and why two things do not collide. It needs no engine, and no simulation runs it. */
@NullMarked
package dev.ballast.advice.internal;

import org.jspecify.annotations.NullMarked;
