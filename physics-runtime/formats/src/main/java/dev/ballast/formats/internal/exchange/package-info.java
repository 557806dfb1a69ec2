/** Imports of other tools' files as scenes, and exports of scenes for them. */
@NullMarked
package dev.ballast.formats.internal.exchange;

import org.jspecify.annotations.NullMarked;
