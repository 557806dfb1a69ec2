package dev.ballast.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.Backend;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** A real jar with a 3D backend that hands its work to Bullet, and counts in a system property how often it is loaded. */
public record BackendJar(Path file, String id) {
    private static final String SOURCE = """
            import dev.ballast.backend.*;
            public class %1$s implements Backend {
                static { System.setProperty("%3$s", String.valueOf(Integer.getInteger("%3$s", 0) + 1)); }
                private final Backend engine = Backends.installed().find("bullet").orElseThrow();
                public BackendManifest manifest() {
                    return BackendManifest.of("%2$s", "%1$s", "1.0", engine.manifest().dimension(), 1);
                }
                public java.util.Set<Capability> capabilities() { return engine.capabilities(); }
                public World createWorld(WorldSettings settings) { return engine.createWorld(settings); }
            }
            """;

    /** Writes {@code backends/NAME.jar} in a folder. Its backend's id is the name in lower case, after "example.". */
    public static BackendJar writeIn(Path owner, String name) throws IOException {
        BackendJar jar = new BackendJar(
                Files.createDirectories(owner.resolve("backends")).resolve(name + ".jar"),
                "example." + name.toLowerCase(Locale.ROOT));
        Path source = Files.writeString(owner.resolve(name + ".java"), SOURCE.formatted(name, jar.id, jar.counter()));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar.file))) {
            out.putNextEntry(new JarEntry(name + ".class"));
            out.write(Files.readAllBytes(owner.resolve(name + ".class")));
            out.putNextEntry(new JarEntry("META-INF/services/" + Backend.class.getName()));
            out.write(name.getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    public int timesLoaded() {
        return Integer.getInteger(counter(), 0);
    }

    private String counter() {
        return "loads." + file.toString().replaceAll("\\W", "");
    }
}
