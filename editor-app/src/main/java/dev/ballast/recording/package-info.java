/** Records a run, and takes it up again from any of its frames. It needs no window. */
@NullMarked
package dev.ballast.recording;

import org.jspecify.annotations.NullMarked;
