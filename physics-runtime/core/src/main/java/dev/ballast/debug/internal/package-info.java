/** What the debug lines and the editor's handles are both made from. */
@NullMarked
package dev.ballast.debug.internal;

import org.jspecify.annotations.NullMarked;
