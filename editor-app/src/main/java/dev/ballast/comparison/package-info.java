/** Runs a scene on several engines, and tells a real difference between them from chaos. It needs no window. */
@NullMarked
package dev.ballast.comparison;

import org.jspecify.annotations.NullMarked;
