/** The parts of a glTF file, checked as they are read: its container, its buffers and its accessors. */
@NullMarked
package dev.ballast.formats.internal.gltf;

import org.jspecify.annotations.NullMarked;
