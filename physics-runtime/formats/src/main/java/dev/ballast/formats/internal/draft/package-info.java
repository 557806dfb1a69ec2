/** What an import or an export has made so far. */
@NullMarked
package dev.ballast.formats.internal.draft;

import org.jspecify.annotations.NullMarked;
