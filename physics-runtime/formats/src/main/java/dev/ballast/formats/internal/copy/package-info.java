/** Takes a model along with the files that it names, for the editor. */
@NullMarked
package dev.ballast.formats.internal.copy;

import org.jspecify.annotations.NullMarked;
