/** How terrain is streamed and drawn. */
@NullMarked
package dev.ballast.terrain.internal;

import org.jspecify.annotations.NullMarked;
