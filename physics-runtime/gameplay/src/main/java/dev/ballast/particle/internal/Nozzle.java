package dev.ballast.particle.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Dimension;
import dev.ballast.particle.Emitter;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.simulation.QueryFilter;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An emitter as its scene describes it. */
record Nozzle(Entity entity, Dimension dimension, Optional<String> body, Vector3dc gravity, QueryFilter filter) {
    static Nozzle of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        Dimension dimension = blueprint.dimensionOf(id);
        Optional<String> body = blueprint.bodyOf(id).map(BodyPlan::id);
        return new Nozzle(
                entity,
                dimension,
                body,
                Surroundings.gravity(blueprint)
                        .mul(entity.get(Emitter.GRAVITY_SCALE), new Vector3d())
                        .mul(1, 1, dimension == Dimension.TWO_D ? 0 : 1),
                QueryFilter.SOLIDS
                        .excluding(body.stream().toArray(String[]::new))
                        .onLayers(Surroundings.layersIn(blueprint, entity, Emitter.COLLIDES_WITH)));
    }

    boolean isFlat() {
        return dimension == Dimension.TWO_D;
    }

    /** Returns a velocity in the emitter's space, evenly spread over its cone, or in 2D its fan. */
    Vector3d launch(SplittableRandom random) {
        double spread = entity.get(Emitter.SPREAD);
        Interval speed = entity.get(Emitter.SPEED);
        Vector3d direction = isFlat()
                ? leaning(spread * (2 * random.nextDouble() - 1), 0)
                : leaning(
                        Math.acos(1 - random.nextDouble() * (1 - Math.cos(spread))), 2 * Math.PI * random.nextDouble());
        return direction.mul(speed.min() + random.nextDouble() * (speed.max() - speed.min()));
    }

    /** Returns +Y, leant toward +X by an angle and then turned about Y by another. */
    static Vector3d leaning(double lean, double turn) {
        return new Vector3d(Math.sin(lean) * Math.cos(turn), Math.cos(lean), Math.sin(lean) * Math.sin(turn));
    }
}
