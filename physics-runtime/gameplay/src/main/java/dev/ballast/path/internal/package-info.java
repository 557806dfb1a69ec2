/** How a path is travelled and drawn. */
@NullMarked
package dev.ballast.path.internal;

import org.jspecify.annotations.NullMarked;
