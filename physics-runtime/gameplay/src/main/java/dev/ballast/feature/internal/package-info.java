/** What the gameplay features share. */
@NullMarked
package dev.ballast.feature.internal;

import org.jspecify.annotations.NullMarked;
