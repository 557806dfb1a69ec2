/** The panel that shows the mods that are applied. */
@NullMarked
package dev.ballast.editor.mods;

import org.jspecify.annotations.NullMarked;
