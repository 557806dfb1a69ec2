/** Other tools' levels as scenes. With this module on the class path, colliders and ragdolls can also name glTF and OBJ models. */
@NullMarked
package dev.ballast.formats;

import org.jspecify.annotations.NullMarked;
