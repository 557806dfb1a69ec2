/** The window around the panels: menus, toolbar, status bar, layout, theme and dialogs. */
@NullMarked
package dev.ballast.editor.window;

import org.jspecify.annotations.NullMarked;
