/** What a blueprint and a simulation both have to know of a backend. */
@NullMarked
package dev.ballast.blueprint.internal;

import org.jspecify.annotations.NullMarked;
