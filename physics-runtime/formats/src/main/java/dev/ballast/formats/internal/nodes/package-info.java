/** Imports a glTF file's nodes as entities, with the physics that its extensions or its names give them. */
@NullMarked
package dev.ballast.formats.internal.nodes;

import org.jspecify.annotations.NullMarked;
