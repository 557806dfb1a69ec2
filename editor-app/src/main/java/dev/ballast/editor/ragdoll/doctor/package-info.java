/** The ragdoll doctor, which names what is wrong with a ragdoll and finds a fix for it. */
@NullMarked
package dev.ballast.editor.ragdoll.doctor;

import org.jspecify.annotations.NullMarked;
