/** Models as artists make them: nodes, coloured surfaces, skins and animation clips. */
@NullMarked
package dev.ballast.formats.internal.model;

import org.jspecify.annotations.NullMarked;
