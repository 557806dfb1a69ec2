/** The panel that shows and edits the selected entities, built from the declarations of their components. */
@NullMarked
package dev.ballast.editor.inspector;

import org.jspecify.annotations.NullMarked;
