/** Controls that show and edit declared properties, as plain data in the file's units. They know no document. */
@NullMarked
package dev.ballast.editor.field;

import org.jspecify.annotations.NullMarked;
