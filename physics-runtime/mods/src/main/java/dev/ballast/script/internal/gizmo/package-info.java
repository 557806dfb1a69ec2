/** The scripts' gizmo. */
@NullMarked
package dev.ballast.script.internal.gizmo;

import org.jspecify.annotations.NullMarked;
