/** The immutable scene: entities, their components, the declarations of their properties, and changes to them. */
@NullMarked
package dev.ballast.scene;

import org.jspecify.annotations.NullMarked;
