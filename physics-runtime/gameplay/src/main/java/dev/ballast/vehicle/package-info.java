/** Cars on four sprung wheels. */
@NullMarked
package dev.ballast.vehicle;

import org.jspecify.annotations.NullMarked;
