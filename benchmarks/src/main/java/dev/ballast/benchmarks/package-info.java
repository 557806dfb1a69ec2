/** Times the runtime beside each engine driven directly. The method and the figures are in docs/performance.md. */
@NullMarked
package dev.ballast.benchmarks;

import org.jspecify.annotations.NullMarked;
