/** Puts a comparison into words, tables and a web page, so that the terminal and the editor say the same. */
@NullMarked
package dev.ballast.comparison.report;

import org.jspecify.annotations.NullMarked;
