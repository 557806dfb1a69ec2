package dev.ballast.backend;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Lists the backends that service files name. It reads the files that {@link ServiceLoader} would, but itself, so that a
 * failure can name its jar and leave the others alone.
 */
final class BackendFinder {
    private static final String SERVICE_FILE = "META-INF/services/" + Backend.class.getName();

    /** A backend that has not been loaded yet, and what to call it if that fails. */
    record Candidate(String name, Callable<Backend> loader) {}

    private BackendFinder() {}

    static List<Candidate> onClassPath() {
        ClassLoader loader = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), Backend.class.getClassLoader());
        List<Candidate> found = new ArrayList<>();
        loader.resources(SERVICE_FILE).forEach(file -> {
            try (InputStream in = file.openStream()) {
                found.addAll(named(in, "", loader));
            } catch (IOException e) {
                found.add(failed("in " + file, e));
            }
        });
        return found;
    }

    static List<Candidate> inJars(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> jars = files.filter(
                            file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
            List<URL> urls = new ArrayList<>();
            for (Path jar : jars) {
                urls.add(jar.toUri().toURL());
            }
            // It is never closed: a backend loads classes for as long as anything uses it.
            ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), Backend.class.getClassLoader());
            return jars.stream().flatMap(jar -> inJar(jar, loader).stream()).toList();
        } catch (IOException e) {
            return List.of(failed("folder " + folder, e));
        }
    }

    private static List<Candidate> inJar(Path jar, ClassLoader loader) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry services = zip.getEntry(SERVICE_FILE);
            return services == null
                    ? List.of()
                    : named(zip.getInputStream(services), " in " + jar.getFileName(), loader);
        } catch (IOException e) {
            return List.of(failed("in " + jar.getFileName(), new IOException("it is not a readable jar")));
        }
    }

    private static List<Candidate> named(InputStream serviceFile, String where, ClassLoader loader) throws IOException {
        return text(serviceFile.readAllBytes())
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> new Candidate(
                        name + where,
                        () -> Class.forName(name, true, loader)
                                .asSubclass(Backend.class)
                                .getConstructor()
                                .newInstance()))
                .toList();
    }

    /** Editors on Windows put a byte order mark first, and its shell writes UTF-16. */
    private static String text(byte[] bytes) {
        boolean wide = bytes.length > 1 && (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE);
        return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    private static Candidate failed(String name, IOException why) {
        return new Candidate(name, () -> {
            throw why;
        });
    }
}
