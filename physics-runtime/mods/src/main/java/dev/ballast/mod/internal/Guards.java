package dev.ballast.mod.internal;

import dev.ballast.debug.Appearance;
import dev.ballast.mod.Mods;
import dev.ballast.scene.ComponentCheck;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Generator;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import dev.ballast.simulation.SimulationException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Keeps what a mod's component throws from the program that uses it, and names the mod. */
final class Guards {
    private static final Logger LOG = Logger.getLogger(Mods.class.getName());

    private Guards() {}

    static ComponentType around(ComponentType type, String mod) {
        String blame = "The component " + type.name() + " of the mod " + mod;
        ComponentType guarded = type.role(ComponentCheck.class)
                .map(check -> type.withCheck(guard(check, blame)))
                .orElse(type);
        guarded = type.generator()
                .map(generator -> guard(generator, blame))
                .map(guarded::withGenerator)
                .orElse(guarded);
        Optional<Appearance> look = type.role(Appearance.class);
        if (look.isPresent()) {
            guarded = guarded.withRole(Appearance.class, guard(look.get(), blame));
        }
        Optional<BehaviourProvider> provider = type.role(BehaviourProvider.class);
        return provider.isPresent()
                ? guarded.withRole(BehaviourProvider.class, new Provider(provider.get(), blame))
                : guarded;
    }

    /** Says what was thrown, and where, if that is in a mod's own code. */
    static String describe(Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return Stream.of(cause.getStackTrace())
                        .filter(frame ->
                                ModLoader.NAME.equals(frame.getClassLoaderName()) && frame.getFileName() != null)
                        .findFirst()
                        .map(frame -> frame.getFileName() + ", line " + frame.getLineNumber() + ": ")
                        .orElse("")
                + cause.getClass().getSimpleName()
                + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
    }

    /** An engine's failure is not the mod's, and goes on to end the run. */
    static <T> T attempt(Callable<T> code, Function<Throwable, T> otherwise) {
        try {
            return code.call();
        } catch (SimulationException engineFailed) {
            throw engineFailed;
        } catch (Throwable thrown) {
            return otherwise.apply(thrown);
        }
    }

    private static ComponentCheck guard(ComponentCheck check, String blame) {
        return (entity, assets) -> attempt(
                () -> List.copyOf(check.problemsOf(entity, assets)),
                thrown -> List.of(Problem.error(blame + " cannot be checked. " + describe(thrown))));
    }

    private static Generator guard(Generator generator, String blame) {
        return (owner, assets) -> {
            try {
                return Objects.requireNonNull(generator.generate(owner, assets));
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
                throw new IOException(blame + " cannot make its parts. " + describe(thrown), thrown);
            }
        };
    }

    private static Appearance guard(Appearance look, String blame) {
        AtomicBoolean told = new AtomicBoolean();
        return (id, scene) -> attempt(() -> List.copyOf(look.piecesOf(id, scene)), thrown -> {
            if (!told.getAndSet(true)) {
                LOG.severe(blame + " cannot be drawn. " + describe(thrown));
            }
            return List.of();
        });
    }

    private record Provider(BehaviourProvider own, String blame) implements BehaviourProvider {
        @Override
        public ComponentType component() {
            return own.component();
        }

        @Override
        public Behaviour behaviourOf(String entityId) {
            return new GuardedBehaviour(entityId, blame, () -> own.behaviourOf(entityId));
        }

        @Override
        public boolean runsAfterCommands() {
            return attempt(own::runsAfterCommands, thrown -> false);
        }
    }
}
