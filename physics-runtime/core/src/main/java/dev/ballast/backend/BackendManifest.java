package dev.ballast.backend;

import dev.ballast.geometry.Dimension;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who a backend is. */
public final class BackendManifest {
    /** The version of the SPI in this package. */
    public static final int API_VERSION = 1;

    private final String id;
    private final String displayName;
    private final String version;
    private final Dimension dimension;
    private final int apiVersion;
    private final @Nullable String componentPrefix;

    private BackendManifest(
            String id,
            String displayName,
            String version,
            Dimension dimension,
            int apiVersion,
            @Nullable String componentPrefix) {
        this.componentPrefix = componentPrefix;
        this.id = id;
        this.displayName = displayName;
        this.version = version;
        this.dimension = dimension;
        this.apiVersion = apiVersion;
    }

    /**
     * Describes a backend.
     *
     * @param id reverse-DNS, such as {@code org.example.solver}; the four built-in ids are reserved
     * @param version the engine's or the backend's own, shown to users
     * @param apiVersion {@link #API_VERSION}, which the compiler copies into the backend
     */
    public static BackendManifest of(
            String id, String displayName, String version, Dimension dimension, int apiVersion) {
        return new BackendManifest(
                given(id, "id"),
                given(displayName, "display name"),
                given(version, "version"),
                given(dimension, "dimension"),
                apiVersion,
                null);
    }

    /** A plugin is not compiled with this project's null checks. */
    static <T> T given(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException("it gives null for its " + name);
        }
        return value;
    }

    /** Claims the components whose names start with a prefix, such as {@code "solver:"}, as runtime state that is never saved. */
    public BackendManifest withComponentPrefix(String prefix) {
        return new BackendManifest(id, displayName, version, dimension, apiVersion, prefix);
    }

    public Optional<String> componentPrefix() {
        return Optional.ofNullable(componentPrefix);
    }

    public String id() {
        return id;
    }

    public String displayName() {
        return displayName;
    }

    public String version() {
        return version;
    }

    public Dimension dimension() {
        return dimension;
    }

    public int apiVersion() {
        return apiVersion;
    }

    @Override
    public String toString() {
        return displayName + " " + version;
    }
}
