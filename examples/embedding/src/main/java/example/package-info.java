/** The smallest game that embeds Ballast. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
