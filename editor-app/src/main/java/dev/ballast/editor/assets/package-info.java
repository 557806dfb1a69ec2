/** The panel of the project's scenes and models, and what is dropped on the window. */
@NullMarked
package dev.ballast.editor.assets;

import org.jspecify.annotations.NullMarked;
