package dev.ballast.mod.internal;

import dev.ballast.code.internal.ClassFile;
import dev.ballast.code.internal.Javac;
import dev.ballast.code.internal.Library;
import dev.ballast.code.internal.SourceFile;
import dev.ballast.mod.Mod;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;

/** The classes of one mod, behind those of the mods that it depends on. */
final class ModLoader extends URLClassLoader {
    static final String NAME = "mod";

    static {
        registerAsParallelCapable();
    }

    private final List<ModLoader> needed;
    private final List<Path> jars;
    private final List<SourceFile> sources;
    private Map<String, ClassFile> compiled = Map.of();

    private ModLoader(List<ModLoader> needed, List<Path> jars, List<SourceFile> sources) {
        super(NAME, new URL[0], Mod.class.getClassLoader());
        this.needed = needed;
        this.jars = jars;
        this.sources = sources;
    }

    /** Returns one that has no classes of its own. */
    static ModLoader joining(List<ModLoader> all) {
        return new ModLoader(all, List.of(), List.of());
    }

    /**
     * Compiles a mod's sources, and runs none of its code.
     *
     * @throws IOException with a sentence for the user
     */
    static ModLoader of(Manifest mod, List<ModLoader> needed) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        for (String path : SourceFile.pathsIn(mod.folder(), Manifest.SOURCES)) {
            sources.add(
                    new SourceFile(Manifest.nameOf(mod.folder()) + "/" + path, SourceFile.textOf(mod.folder(), path)));
        }
        ModLoader loader = new ModLoader(needed, Manifest.jarsIn(mod.folder()), sources);
        for (Path jar : loader.jars) {
            // A class loader passes over a damaged jar in silence.
            try {
                new JarFile(jar.toFile()).close();
            } catch (IOException e) {
                throw new IOException(Manifest.nameOf(jar) + " is not a jar that can be read.", e);
            }
            loader.addURL(jar.toUri().toURL());
        }
        if (!sources.isEmpty()) {
            Library below = joining(needed).asLibrary(List.of());
            try (Javac javac = Javac.open(
                    new Library(List.of(), loader.asLibrary(List.of()).jars(), below.sources(), loader))) {
                Javac.Outcome outcome = javac.compile(sources);
                if (!outcome.errors().isEmpty()) {
                    throw new IOException(Javac.describe(outcome.errors().get(0)));
                }
                loader.compiled = outcome.classes();
            }
        }
        return loader;
    }

    Library asLibrary(List<Path> scriptRoots) {
        Set<ModLoader> all = new LinkedHashSet<>();
        addWithNeeded(all);
        return new Library(
                scriptRoots,
                all.stream().flatMap(loader -> loader.jars.stream()).toList(),
                all.stream().flatMap(loader -> loader.sources.stream()).toList(),
                this);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (ModLoader other : needed) {
            if (other.has(name)) {
                return other.loadClass(name);
            }
        }
        ClassFile own = compiled.get(name);
        return own == null
                ? super.findClass(name)
                : defineClass(name, own.bytes().toByteArray(), 0, own.bytes().size());
    }

    private boolean has(String name) {
        return compiled.containsKey(name)
                || findResource(name.replace('.', '/') + ".class") != null
                || needed.stream().anyMatch(other -> other.has(name));
    }

    private void addWithNeeded(Set<ModLoader> all) {
        if (!all.contains(this)) {
            needed.forEach(other -> other.addWithNeeded(all));
            all.add(this);
        }
    }
}
