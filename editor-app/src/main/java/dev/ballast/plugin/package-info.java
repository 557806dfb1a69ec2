/** Code that comes from the user's or a project's folders, and the trust that a project needs before its code may run. */
@NullMarked
package dev.ballast.plugin;

import org.jspecify.annotations.NullMarked;
