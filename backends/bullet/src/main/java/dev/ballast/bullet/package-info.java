/** Runs 3D worlds on Bullet, through Libbulletjme. */
@NullMarked
package dev.ballast.bullet;

import org.jspecify.annotations.NullMarked;
