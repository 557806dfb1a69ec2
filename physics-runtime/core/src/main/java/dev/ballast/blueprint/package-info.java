/**
 * The physics that a scene describes, worked out with no engine: bodies with scaled shapes and mass, joints with their
 * frames, and problems. The simulation, the checker and the viewport all read it, so they cannot disagree.
 */
@NullMarked
package dev.ballast.blueprint;

import org.jspecify.annotations.NullMarked;
