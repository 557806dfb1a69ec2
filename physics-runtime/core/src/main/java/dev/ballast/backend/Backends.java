package dev.ballast.backend;

import dev.ballast.geometry.Dimension;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** An immutable set of backends to choose from. */
public final class Backends {
    private static final List<String> BUILT_IN_BY_PREFERENCE = List.of("jolt", "bullet", "box2d", "dyn4j");

    private final List<Backend> backends;

    private Backends(Stream<Backend> backends) {
        this.backends = backends.sorted(Comparator.comparingInt(Backends::rank)
                        .thenComparing(backend -> backend.manifest().id()))
                .toList();
    }

    public static Backends of(Backend... backends) {
        return new Backends(Stream.of(backends));
    }

    /** Returns the backends on the class path. This loads no native code. */
    public static Backends installed() {
        return new Backends(ServiceLoader.load(Backend.class).stream().map(ServiceLoader.Provider::get));
    }

    /** Returns all of them, each dimension's default before its others. */
    public List<Backend> all() {
        return backends;
    }

    /** Returns those of one dimension, the default first. */
    public List<Backend> in(Dimension dimension) {
        return backends.stream()
                .filter(backend -> backend.manifest().dimension() == dimension)
                .toList();
    }

    /** Finds a backend by its id, in any letter case. */
    public Optional<Backend> find(String id) {
        return backends.stream()
                .filter(backend -> backend.manifest().id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns the backend with this id if it serves the dimension, or else the default; nothing if none is installed. */
    public Optional<Backend> choose(Dimension dimension, String id) {
        return find(id).filter(backend -> backend.manifest().dimension() == dimension)
                .or(() -> in(dimension).stream().findFirst());
    }

    private static int rank(Backend backend) {
        int rank = BUILT_IN_BY_PREFERENCE.indexOf(backend.manifest().id());
        return rank < 0 ? BUILT_IN_BY_PREFERENCE.size() : rank;
    }
}
