/** Small JavaFX controls that several panels use. */
@NullMarked
package dev.ballast.editor.control;

import org.jspecify.annotations.NullMarked;
