/** A project played without the editor: in a process of its own, or from an exported folder. */
@NullMarked
package dev.ballast.standalone;

import org.jspecify.annotations.NullMarked;
