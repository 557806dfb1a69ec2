/** New, open, save and Add Model. It asks its questions through two interfaces, and so needs no display. */
@NullMarked
package dev.ballast.editor.files;

import org.jspecify.annotations.NullMarked;
