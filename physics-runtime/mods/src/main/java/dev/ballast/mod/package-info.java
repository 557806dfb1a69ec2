/** Mods: folders that change a project's assets, scenes and components without touching its files. Start at {@link dev.ballast.mod.Mods}. */
@NullMarked
package dev.ballast.mod;

import org.jspecify.annotations.NullMarked;
