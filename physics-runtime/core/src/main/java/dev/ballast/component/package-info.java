/** The declarations of the built-in components. */
@NullMarked
package dev.ballast.component;

import org.jspecify.annotations.NullMarked;
