/** A window's stay in a room that it hosts or has joined. */
@NullMarked
package dev.ballast.editor.room;

import org.jspecify.annotations.NullMarked;
