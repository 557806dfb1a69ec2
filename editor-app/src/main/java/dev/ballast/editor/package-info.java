/** The editor's entry points. */
@NullMarked
package dev.ballast.editor;

import org.jspecify.annotations.NullMarked;
