/** Scene and project files. Every failure is an {@link java.io.IOException} whose message is a sentence for the user. */
@NullMarked
package dev.ballast.file;

import org.jspecify.annotations.NullMarked;
