/** What the editor remembers about its user between runs. */
@NullMarked
package dev.ballast.editor.preferences;

import org.jspecify.annotations.NullMarked;
