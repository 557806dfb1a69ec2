/** Makes this module's components known to every project. */
@NullMarked
package dev.ballast.formats.internal.registry;

import org.jspecify.annotations.NullMarked;
