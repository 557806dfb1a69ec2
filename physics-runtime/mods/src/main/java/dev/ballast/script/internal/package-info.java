/** What scripts share with the editor, and what compiled scripts call without naming it. */
@NullMarked
package dev.ballast.script.internal;

import org.jspecify.annotations.NullMarked;
