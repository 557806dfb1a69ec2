/** The {@code ballast} command. Only opening the editor and taking its picture load JavaFX. */
@NullMarked
package dev.ballast.cli;

import org.jspecify.annotations.NullMarked;
