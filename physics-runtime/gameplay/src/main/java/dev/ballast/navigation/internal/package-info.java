/** How navigation is drawn. */
@NullMarked
package dev.ballast.navigation.internal;

import org.jspecify.annotations.NullMarked;
