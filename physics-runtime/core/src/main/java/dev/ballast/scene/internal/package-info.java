/** Not API. */
@NullMarked
package dev.ballast.scene.internal;

import org.jspecify.annotations.NullMarked;
