/** A project's own Java classes, which run as components of its entities. */
@NullMarked
package dev.ballast.script;

import org.jspecify.annotations.NullMarked;
