/** How a car is sprung, driven and drawn. */
@NullMarked
package dev.ballast.vehicle.internal;

import org.jspecify.annotations.NullMarked;
