/** Long work that runs in the background, shows its progress and can be cancelled. */
@NullMarked
package dev.ballast.editor.job;

import org.jspecify.annotations.NullMarked;
