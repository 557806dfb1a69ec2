/** The console: the log, and the scene's problems. */
@NullMarked
package dev.ballast.editor.console;

import org.jspecify.annotations.NullMarked;
