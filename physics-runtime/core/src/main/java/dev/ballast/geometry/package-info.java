/** Poses, shapes, meshes and mass: plain values in metres, kilograms and radians that know no scene and no engine. */
@NullMarked
package dev.ballast.geometry;

import org.jspecify.annotations.NullMarked;
