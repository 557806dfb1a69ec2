package dev.ballast.backend;

import dev.ballast.geometry.Dimension;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An immutable set of backends to choose from, and word of those that could not be loaded. */
public final class Backends {
    private static final List<String> BUILT_IN_BY_PREFERENCE = List.of("jolt", "bullet", "box2d", "dyn4j");
    private static final Pattern REVERSE_DNS = Pattern.compile("[a-z][a-z0-9_-]*(\\.[a-z0-9][a-z0-9_-]*)+");
    private static final Backends NONE = new Backends(Stream.empty(), List.of());

    private final List<Backend> backends;
    private final List<String> failures;

    private Backends(Stream<Backend> backends, List<String> failures) {
        this.backends = backends.sorted(Comparator.comparingInt(Backends::rank)
                        .thenComparing(backend -> backend.manifest().id()))
                .toList();
        this.failures = failures;
    }

    /** Returns just these, each checked as by {@link #with}. */
    public static Backends of(Backend... backends) {
        Backends result = NONE;
        for (Backend backend : backends) {
            result = result.with(backend);
        }
        return result;
    }

    /** Returns the backends on the class path. This loads no native code. */
    public static Backends installed() {
        return NONE.withFound(BackendFinder.onClassPath());
    }

    /**
     * Adds the backends in a folder's jars, if there is such a folder. <b>This runs their code.</b> The jars share a class
     * loader, so a backend's libraries go beside it. Whatever cannot be added is named in {@link #failures()}.
     */
    public Backends withJarsIn(Path folder) {
        return withFound(BackendFinder.inJars(folder));
    }

    /**
     * Adds a backend.
     *
     * @throws IllegalArgumentException if its manifest is invalid, its API is newer than this one, or its id is taken
     */
    public Backends with(Backend backend) {
        String id = BackendManifest.given(backend.manifest(), "manifest").id();
        if (find(id).isPresent()) {
            throw new IllegalArgumentException("the id \"" + id + "\" is already taken");
        }
        if (BUILT_IN_BY_PREFERENCE.contains(id)
                && !backend.getClass().getPackageName().equals("dev.ballast." + id)) {
            throw new IllegalArgumentException("the id \"" + id + "\" is reserved for the built-in backend");
        }
        return replacing(backend);
    }

    /** Adds a backend in place of any with its id, a built-in one too. */
    public Backends replacing(Backend backend) {
        check(BackendManifest.given(backend.manifest(), "manifest"));
        BackendManifest.given(backend.capabilities(), "capabilities")
                .forEach(each -> BackendManifest.given(each, "capabilities"));
        return new Backends(
                Stream.concat(without(backend.manifest().id()).backends.stream(), Stream.of(backend)), failures);
    }

    /** Returns these backends but for the one with an id. */
    public Backends without(String id) {
        return new Backends(
                backends.stream().filter(backend -> !backend.manifest().id().equalsIgnoreCase(id)), failures);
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

    /** Returns a sentence for each backend that was found and not added, with its name and the reason. */
    public List<String> failures() {
        return failures;
    }

    private Backends withFound(List<BackendFinder.Candidate> candidates) {
        Backends result = this;
        for (BackendFinder.Candidate candidate : candidates) {
            try {
                result = result.with(candidate.loader().call());
            } catch (Throwable e) {
                // A stranger's code may throw anything, a failed assertion or a stack overflow too.
                Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                String reason = cause instanceof IllegalArgumentException || cause instanceof IOException
                        ? cause.getMessage()
                        : cause.toString();
                String failure = "The backend " + candidate.name() + " was not loaded: " + reason + ".";
                result = new Backends(
                        result.backends.stream(),
                        Stream.concat(result.failures.stream(), Stream.of(failure))
                                .toList());
            }
        }
        return result;
    }

    private static void check(BackendManifest manifest) {
        String id = manifest.id();
        if (!BUILT_IN_BY_PREFERENCE.contains(id) && !REVERSE_DNS.matcher(id).matches()) {
            throw new IllegalArgumentException(
                    "the id \"" + id + "\" must be reverse-DNS in lower case, such as org.example.solver");
        }
        if (manifest.displayName().isBlank() || manifest.version().isBlank()) {
            throw new IllegalArgumentException("\"" + id + "\" needs a display name and a version");
        }
        if (manifest.apiVersion() < 1 || manifest.apiVersion() > BackendManifest.API_VERSION) {
            throw new IllegalArgumentException("\"" + id + "\" is made for version " + manifest.apiVersion()
                    + " of the backend API, and this Ballast has version " + BackendManifest.API_VERSION);
        }
        if (manifest.componentPrefix()
                .filter(prefix -> prefix.length() < 2 || !prefix.endsWith(":"))
                .isPresent()) {
            throw new IllegalArgumentException("the component prefix of \"" + id + "\" must be a word and a colon");
        }
    }

    private static int rank(Backend backend) {
        int rank = BUILT_IN_BY_PREFERENCE.indexOf(backend.manifest().id());
        return rank < 0 ? BUILT_IN_BY_PREFERENCE.size() : rank;
    }
}
