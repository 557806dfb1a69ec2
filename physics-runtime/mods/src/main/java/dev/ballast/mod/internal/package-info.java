/** What mods offer to the service loader. */
@NullMarked
package dev.ballast.mod.internal;

import org.jspecify.annotations.NullMarked;
