/** Fits colliders to models, and says how well they fit. */
@NullMarked
package dev.ballast.editor.fit;

import org.jspecify.annotations.NullMarked;
