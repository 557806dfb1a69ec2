/** What rooms offer to the service loader. */
@NullMarked
package dev.ballast.room.internal;

import org.jspecify.annotations.NullMarked;
