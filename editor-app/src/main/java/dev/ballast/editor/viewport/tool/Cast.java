package dev.ballast.editor.viewport.tool;

import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Queries;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A ray, or a shape that is swept along it, as a game would ask for it.
 *
 * @param withSensors whether sensors stop it
 */
record Cast(Span.Ends ends, Optional<Shape> shape, Dimension world, boolean withSensors) {
    Optional<Hit> in(Simulation simulation) {
        Vector3d way = ends.way();
        if (way.length() < 1e-9 || !(ends.start().length() < 1e7)) {
            return Optional.empty();
        }
        Ray ray = Ray.of(ends.start(), way, way.length());
        QueryFilter filter = withSensors ? QueryFilter.SOLIDS.withSensors() : QueryFilter.SOLIDS;
        Queries queries = simulation.queries(world);
        return shape.isPresent()
                ? queries.sweep(shape.get(), new Quaterniond(), ray, filter)
                : queries.castRay(ray, filter);
    }
}
