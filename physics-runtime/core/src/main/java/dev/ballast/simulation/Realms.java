package dev.ballast.simulation;

import dev.ballast.backend.Backends;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A simulation's worlds, and the way from a body or a joint to the engine that has it. */
final class Realms implements AutoCloseable {
    private final Map<Dimension, Realm> byDimension = new EnumMap<>(Dimension.class);

    Realms(Population population, Backends backends, PhysicsSettings settings) {
        for (Dimension dimension : Dimension.values()) {
            byDimension.put(dimension, new Realm(dimension, population, backends, settings));
        }
    }

    Realm of(Dimension dimension) {
        return Objects.requireNonNull(byDimension.get(dimension));
    }

    Collection<Realm> all() {
        return byDimension.values();
    }

    Optional<Engine> engineOf(LiveBody body) {
        return of(body.dimension).engine();
    }

    /** Puts bodies, and then those of their joints that are ready, into their engines. */
    void admit(List<LiveBody> bodies) {
        byDimension.forEach((dimension, realm) -> realm.admit(
                bodies.stream().filter(body -> body.dimension == dimension).toList()));
    }

    void admit(LiveJoint joint) {
        engineOf(joint.second).ifPresent(engine -> engine.add(joint));
    }

    @Override
    public void close() {
        all().forEach(Realm::close);
    }
}
