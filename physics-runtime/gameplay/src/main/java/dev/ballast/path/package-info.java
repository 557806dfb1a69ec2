/** Kinematic bodies that move along paths, such as platforms and lifts. */
@NullMarked
package dev.ballast.path;

import org.jspecify.annotations.NullMarked;
