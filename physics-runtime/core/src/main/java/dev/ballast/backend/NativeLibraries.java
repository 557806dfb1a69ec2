package dev.ballast.backend;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Loads a native library that ships inside a backend's jars. */
public final class NativeLibraries {
    private NativeLibraries() {}

    /**
     * Copies a class path resource to a private temporary folder and hands its path to {@code loader}, which should be
     * {@code path -> System.load(path)} written in the backend, so that the library binds to the backend's class loader.
     * The folder is made in the one that the system property {@code ballast.natives} names, or else, and if that one will
     * not do, in {@code java.io.tmpdir}.
     *
     * @throws UnsatisfiedLinkError if the build has no such resource, or it cannot be copied or loaded
     */
    public static void load(Class<?> owner, String resource, Consumer<String> loader) {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        String chosen = System.getProperty("ballast.natives");
        if (chosen == null) {
            loadIn(temporary, owner, resource, loader);
            return;
        }
        try {
            loadIn(Path.of(chosen), owner, resource, loader);
        } catch (UnsatisfiedLinkError e) {
            // A home folder may be read-only, full, or mounted so that nothing in it runs.
            loadIn(temporary, owner, resource, loader);
        }
    }

    private static void loadIn(Path parent, Class<?> owner, String resource, Consumer<String> loader) {
        try (InputStream library = owner.getResourceAsStream("/" + resource)) {
            if (library == null) {
                throw new UnsatisfiedLinkError("this build has no native library for " + System.getProperty("os.name")
                        + " on " + System.getProperty("os.arch"));
            }
            Path folder = Files.createTempDirectory(
                    Files.isDirectory(parent) ? parent : Files.createDirectories(parent), "ballast");
            Path copy = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
            try {
                Files.copy(library, copy);
                loader.accept(copy.toAbsolutePath().toString());
            } finally {
                deleteNowOrOnExit(folder, copy);
            }
        } catch (IOException e) {
            UnsatisfiedLinkError error =
                    new UnsatisfiedLinkError("its native library could not be unpacked: " + e.getMessage());
            error.initCause(e);
            throw error;
        }
    }

    /** Windows keeps a loaded library's file locked; elsewhere it can go at once, so that a crash leaves nothing. */
    private static void deleteNowOrOnExit(Path folder, Path file) {
        if (!file.toFile().delete() || !folder.toFile().delete()) {
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
        }
    }
}
