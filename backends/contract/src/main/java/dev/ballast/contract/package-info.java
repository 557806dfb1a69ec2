/** The suite that every backend passes. Extend {@link dev.ballast.contract.BackendContract} to run it on yours. */
@NullMarked
package dev.ballast.contract;

import org.jspecify.annotations.NullMarked;
