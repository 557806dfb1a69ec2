/** The scene tree. */
@NullMarked
package dev.ballast.editor.tree;

import org.jspecify.annotations.NullMarked;
