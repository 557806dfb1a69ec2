/** The dyn4j backend. It offers no API. */
@NullMarked
package dev.ballast.dyn4j;

import org.jspecify.annotations.NullMarked;
