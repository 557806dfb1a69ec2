/** The Box2D backend. It offers no API. */
@NullMarked
package dev.ballast.box2d;

import org.jspecify.annotations.NullMarked;
