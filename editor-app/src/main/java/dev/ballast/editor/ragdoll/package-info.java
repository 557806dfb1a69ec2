/** The Ragdoll tab and menu: modes, clips, and the edits that tune a ragdoll as a whole. */
@NullMarked
package dev.ballast.editor.ragdoll;

import org.jspecify.annotations.NullMarked;
