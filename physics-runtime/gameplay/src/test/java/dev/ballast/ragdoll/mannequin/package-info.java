/** The mannequin that ships in {@code scenes}, and the means to make other rigs for tests. */
@NullMarked
package dev.ballast.ragdoll.mannequin;

import org.jspecify.annotations.NullMarked;
