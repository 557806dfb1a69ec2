/**
 * What a physics engine implements to run Ballast's scenes. A backend only solves: everything that it gets is checked,
 * scaled and placed, and it reports in batches after each step.
 */
@NullMarked
package dev.ballast.backend;

import org.jspecify.annotations.NullMarked;
