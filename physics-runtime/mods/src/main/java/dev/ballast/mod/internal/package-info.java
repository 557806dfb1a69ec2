/** The loading, ordering and patching behind {@link dev.ballast.mod.Mods}, and the editing of a mod, which only the editor does. */
@NullMarked
package dev.ballast.mod.internal;

import org.jspecify.annotations.NullMarked;
