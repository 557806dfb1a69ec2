/** Takes the files that a scene needs from one project to another. */
@NullMarked
package dev.ballast.transfer;

import org.jspecify.annotations.NullMarked;
