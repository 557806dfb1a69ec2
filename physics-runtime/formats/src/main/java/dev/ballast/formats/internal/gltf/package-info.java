/** Gives glTF models to colliders. */
@NullMarked
package dev.ballast.formats.internal.gltf;

import org.jspecify.annotations.NullMarked;
