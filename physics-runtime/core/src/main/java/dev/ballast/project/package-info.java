/** A project: its folder, its physics settings, and the components, assets and backends that its scenes can use. */
@NullMarked
package dev.ballast.project;

import org.jspecify.annotations.NullMarked;
