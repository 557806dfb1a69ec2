/** Drives the built-in engines through the SPI alone, for what a simulation would hide or cannot ask. */
@NullMarked
package dev.ballast.contract.engine;

import org.jspecify.annotations.NullMarked;
