/** The open scene with its selection and history. It needs no display, and is used from the UI thread alone. */
@NullMarked
package dev.ballast.editor.document;

import org.jspecify.annotations.NullMarked;
