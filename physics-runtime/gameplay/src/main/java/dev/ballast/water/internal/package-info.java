/** How water pushes, and how it is drawn. */
@NullMarked
package dev.ballast.water.internal;

import org.jspecify.annotations.NullMarked;
