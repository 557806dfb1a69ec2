/** What the editor and the exporters share about the built-in components. */
@NullMarked
package dev.ballast.component.internal;

import org.jspecify.annotations.NullMarked;
