/** Works out a body from a skinned model: which way it stands, what its parts are, their shapes, masses and joints. */
@NullMarked
package dev.ballast.ragdoll.internal.anatomy;

import org.jspecify.annotations.NullMarked;
