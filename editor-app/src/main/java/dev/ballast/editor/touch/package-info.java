/** The physics of touching a running scene: holding, poking and aiming. It knows nothing of the screen. */
@NullMarked
package dev.ballast.editor.touch;

import org.jspecify.annotations.NullMarked;
