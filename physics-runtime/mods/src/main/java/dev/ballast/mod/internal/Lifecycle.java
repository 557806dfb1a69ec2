package dev.ballast.mod.internal;

import dev.ballast.code.internal.Library;
import dev.ballast.mod.Mod;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.Mods;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Starts and stops the code of mods. */
final class Lifecycle {
    private static final Logger LOG = Logger.getLogger(Mods.class.getName());

    /** A mod whose code is in memory, and how far it has got. */
    private static final class Running {
        final Manifest manifest;
        final ModLoader loader;
        final Context context;
        Optional<Mod> initialised = Optional.empty();
        boolean enabled;

        Running(Manifest manifest, ModLoader loader, Context context) {
            this.manifest = manifest;
            this.loader = loader;
            this.context = context;
        }
    }

    private final List<FoundMod> mods;
    private final Bus events;
    private final ComponentRegistry builtIn;
    private final List<Running> running = new ArrayList<>();

    Lifecycle(List<FoundMod> ordered, Bus events, ComponentRegistry builtIn) {
        mods = new ArrayList<>(ordered);
        this.events = events;
        this.builtIn = builtIn;
    }

    /** Returns the mods, with what became of each. */
    List<FoundMod> start(boolean trusted) {
        for (int order = 0; order < mods.size(); order++) {
            Manifest manifest = mods.get(order).manifest();
            if (mods.get(order).isApplied() && trusted) {
                initialise(manifest, order);
            } else if (mods.get(order).isApplied() && manifest.hasCode()) {
                mods.set(
                        order,
                        new FoundMod(manifest, ModInfo.State.DATA_ONLY, "Its code does not run until you trust it."));
            }
        }
        for (Running mod : List.copyOf(running)) {
            if (running.contains(mod)) {
                attempt(mod.manifest, () -> {
                    mod.initialised.ifPresent(Mod::enable);
                    mod.enabled = true;
                });
            }
        }
        running.forEach(mod -> mod.context.endStart());
        return List.copyOf(mods);
    }

    List<ComponentType> componentsOf(String id) {
        return running.stream()
                .filter(mod -> mod.manifest.id().equals(id))
                .flatMap(mod -> mod.context.components().stream())
                .toList();
    }

    ComponentRegistry addTo(ComponentRegistry registry) {
        ComponentRegistry result = registry;
        for (Running mod : running) {
            for (ComponentType type : mod.context.components()) {
                result = result.with(type);
            }
        }
        return result;
    }

    Library library() {
        return ModLoader.joining(running.stream().map(mod -> mod.loader).toList())
                .asLibrary(running.stream()
                        .map(mod -> mod.manifest.folder())
                        .flatMap(folder -> Stream.of(folder.resolve(Manifest.ASSETS), folder))
                        .toList());
    }

    void stop() {
        unload(mod -> true);
    }

    private void initialise(Manifest manifest, int order) {
        attempt(manifest, () -> {
            ModLoader loader = ModLoader.of(
                    manifest,
                    running.stream()
                            .filter(other -> manifest.depends().contains(other.manifest.id()))
                            .map(other -> other.loader)
                            .toList());
            Running mod = new Running(
                    manifest,
                    loader,
                    new Context(manifest.id(), events.of(manifest.id(), order), () -> addTo(builtIn)));
            running.add(mod);
            if (manifest.entryPoint().isPresent()) {
                Mod code = instantiate(manifest.entryPoint().get(), loader);
                code.initialise(mod.context);
                mod.initialised = Optional.of(code);
            }
        });
    }

    private static Mod instantiate(String name, ModLoader loader) throws IOException, ReflectiveOperationException {
        try {
            Class<?> type = loader.loadClass(name);
            if (!Mod.class.isAssignableFrom(type)) {
                throw new IOException("Its entry point " + name + " does not implement " + Mod.class.getName() + ".");
            }
            return type.asSubclass(Mod.class).getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new IOException(
                    "Its entry point " + name + " is neither in its jars nor in its folder \"" + Manifest.SOURCES
                            + "\".",
                    e);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw new IOException(
                    "Its entry point " + name + " must be a public class with a public constructor that takes nothing.",
                    e);
        }
    }

    /** If a step of a mod's start fails, it goes, with all that depend on it. */
    private void attempt(Manifest manifest, Step step) {
        try {
            step.run();
        } catch (Throwable thrown) {
            Set<String> gone = new HashSet<>();
            mods.replaceAll(mod -> {
                Optional<String> lost =
                        mod.manifest().depends().stream().filter(gone::contains).findFirst();
                if (!mod.isApplied() || (!mod.manifest().equals(manifest) && lost.isEmpty())) {
                    return mod;
                }
                gone.add(mod.id());
                return new FoundMod(
                        mod.manifest(),
                        ModInfo.State.FAILED,
                        lost.map(id -> "It depends on " + id + ", which is not loaded.")
                                .orElse(
                                        thrown instanceof IOException
                                                ? String.valueOf(thrown.getMessage())
                                                : "It failed to start. " + Guards.describe(thrown)));
            });
            unload(mod -> gone.contains(mod.manifest.id()));
        }
    }

    private void unload(Predicate<Running> which) {
        List<Running> leaving = new ArrayList<>(running.stream().filter(which).toList());
        running.removeAll(leaving);
        Collections.reverse(leaving);
        leaving.stream()
                .filter(mod -> mod.enabled)
                .forEach(mod -> finish(mod, () -> mod.initialised.ifPresent(Mod::disable)));
        for (Running mod : leaving) {
            finish(mod, () -> mod.initialised.ifPresent(Mod::shutDown));
            mod.context.endStart();
            mod.context.events().leave();
            finish(mod, mod.loader::close);
        }
    }

    private static void finish(Running mod, Step step) {
        try {
            step.run();
        } catch (Throwable thrown) {
            LOG.severe("The mod " + mod.manifest.id() + " failed to stop. " + Guards.describe(thrown));
        }
    }

    @FunctionalInterface
    private interface Step {
        void run() throws IOException, ReflectiveOperationException;
    }
}
