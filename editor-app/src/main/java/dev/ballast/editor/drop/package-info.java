/** Lets selected props fall and settle, and keeps simulated poses in a scene. */
@NullMarked
package dev.ballast.editor.drop;

import org.jspecify.annotations.NullMarked;
