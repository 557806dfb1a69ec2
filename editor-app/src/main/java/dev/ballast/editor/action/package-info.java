/** What the user can ask for, each declared once, for menus, toolbars and the list of shortcuts alike. */
@NullMarked
package dev.ballast.editor.action;

import org.jspecify.annotations.NullMarked;
