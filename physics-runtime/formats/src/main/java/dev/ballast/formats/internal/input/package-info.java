/** Reading other tools' files within limits, and saying what is wrong with them. */
@NullMarked
package dev.ballast.formats.internal.input;

import org.jspecify.annotations.NullMarked;
