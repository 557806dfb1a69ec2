/** Where the files that scenes name come from, and how meshes are read from them. */
@NullMarked
package dev.ballast.asset;

import org.jspecify.annotations.NullMarked;
