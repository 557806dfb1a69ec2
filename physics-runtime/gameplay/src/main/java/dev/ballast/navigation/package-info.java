/** Where an agent can walk, and its way from one point to another. */
@NullMarked
package dev.ballast.navigation;

import org.jspecify.annotations.NullMarked;
