/** The reading and saving of all of Ballast's own files. */
@NullMarked
package dev.ballast.file.internal;

import org.jspecify.annotations.NullMarked;
