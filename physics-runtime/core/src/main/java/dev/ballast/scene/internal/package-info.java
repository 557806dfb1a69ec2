/** The rules for names, ids and sizes, and the map in which scenes share their entities. */
@NullMarked
package dev.ballast.scene.internal;

import org.jspecify.annotations.NullMarked;
