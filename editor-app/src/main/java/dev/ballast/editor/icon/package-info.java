/** The application's icon, whose pictures the build takes from the {@code icons} folder. */
@NullMarked
package dev.ballast.editor.icon;

import org.jspecify.annotations.NullMarked;
