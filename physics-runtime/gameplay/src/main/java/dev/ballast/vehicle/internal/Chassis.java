package dev.ballast.vehicle.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.vehicle.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A vehicle as its scene describes it, with its entity's scale applied.
 *
 * @param mounts the points that the wheels hang from, in the body's space: the front pair, then the rear pair
 */
record Chassis(Entity entity, BodyPlan body, List<Vector3dc> mounts, double radius, double travel) {
    static final int WHEELS = 4;

    /** Returns the vehicle of an entity, unless it lacks its body. */
    static Optional<Chassis> of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        Vector3dc scale = Surroundings.scaleOf(blueprint, id);
        List<Vector3dc> mounts = IntStream.range(0, WHEELS)
                .<Vector3dc>mapToObj(wheel -> new Vector3d(
                                entity.get(Vehicle.TRACK) * (wheel % 2 == 0 ? 0.5 : -0.5),
                                0,
                                entity.get(Vehicle.WHEELBASE) * (isFront(wheel) ? 0.5 : -0.5))
                        .add(entity.get(Vehicle.OFFSET))
                        .mul(scale))
                .toList();
        return blueprint
                .body(id)
                .filter(body -> body.type() == BodyType.DYNAMIC && body.dimension() == Dimension.THREE_D)
                .map(body -> new Chassis(
                        entity,
                        body,
                        mounts,
                        scale.y() * entity.get(Vehicle.WHEEL_RADIUS),
                        scale.y() * entity.get(Vehicle.TRAVEL)));
    }

    static boolean isFront(int wheel) {
        return wheel < 2;
    }

    double get(Property<Double> key) {
        return entity.get(key);
    }

    double wheelbase() {
        return mounts.get(0).z() - mounts.get(2).z();
    }

    /** Returns the springs' angular frequency. */
    double rate() {
        return 2 * Math.PI * get(Vehicle.FREQUENCY);
    }

    /** Returns how far the wheels hang down at rest on level ground. */
    double restLength(double gravity) {
        return Math.max(0, travel - gravity / (rate() * rate()));
    }

    /** Returns the share of the engine's pull that a wheel has. */
    double driveOf(int wheel) {
        return switch (entity.get(Vehicle.DRIVEN)) {
            case ALL -> 0.25;
            case FRONT -> isFront(wheel) ? 0.5 : 0;
            case REAR -> isFront(wheel) ? 0 : 0.5;
        };
    }

    /** Returns a wheel's own angle. The inner one turns further, so that all four roll about one point. */
    double angleOf(int wheel, double steering) {
        double aside = (mounts.get(wheel).x() - mounts.get(wheel ^ 1).x()) / 2;
        return isFront(wheel) ? Math.atan2(Math.tan(steering), 1 - Math.tan(steering) * aside / wheelbase()) : 0;
    }

    /** Returns what its wheels stand on: whatever its first collider meets. */
    QueryFilter filter() {
        QueryFilter others = QueryFilter.SOLIDS.excluding(body.id());
        return body.colliders().stream()
                .filter(collider -> !collider.isSensor())
                .findFirst()
                .map(collider -> others.metBy(body, collider))
                .orElse(others);
    }
}
