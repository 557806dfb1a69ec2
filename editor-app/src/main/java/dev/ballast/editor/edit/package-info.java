/** The edits that work on whole entities: adding, duplicating, deleting and reparenting. They need no display. */
@NullMarked
package dev.ballast.editor.edit;

import org.jspecify.annotations.NullMarked;
