/** Runs 3D worlds on Jolt, through jolt-jni. */
@NullMarked
package dev.ballast.jolt;

import org.jspecify.annotations.NullMarked;
