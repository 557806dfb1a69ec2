/** R.U.B.E. JSON, the description of a Box2D world that b2dJson and its ports load. */
@NullMarked
package dev.ballast.formats.internal.rube;

import org.jspecify.annotations.NullMarked;
