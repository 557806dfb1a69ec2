/** The Project Settings window. */
@NullMarked
package dev.ballast.editor.settings;

import org.jspecify.annotations.NullMarked;
