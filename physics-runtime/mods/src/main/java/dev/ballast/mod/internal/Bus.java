package dev.ballast.mod.internal;

import dev.ballast.mod.EventBus;
import dev.ballast.mod.Mods;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.SimulationException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The {@link EventBus} as the game or one mod has it. All of them share one table of handlers. */
public final class Bus implements EventBus {
    private static final Logger LOG = Logger.getLogger(Mods.class.getName());

    private record Handler<T>(
            Class<T> type, Consumer<? super T> code, Optional<String> mod, int rank, AtomicBoolean hasThrown) {
        void take(Object event) {
            try {
                code.accept(type.cast(event));
            } catch (SimulationException engineFailed) {
                throw engineFailed;
            } catch (Throwable thrown) {
                if (!hasThrown.getAndSet(true)) {
                    LOG.severe("A handler of " + mod.map(id -> "the mod " + id).orElse("the game") + " for "
                            + type.getSimpleName() + " failed, and is skipped whenever it does. "
                            + Guards.describe(thrown));
                }
            }
        }
    }

    /** The handlers at one moment, with those of each class once it has been asked for. */
    private record Table(List<Handler<?>> all, Map<Class<?>, List<Handler<?>>> byClass) {
        Table(Stream<Handler<?>> handlers) {
            this(handlers.sorted(Comparator.comparingInt(Handler::rank)).toList(), new ConcurrentHashMap<>());
        }

        List<Handler<?>> of(Class<?> type) {
            List<Handler<?>> known = byClass.get(type);
            return known != null
                    ? known
                    : byClass.computeIfAbsent(
                            type,
                            first -> all.stream()
                                    .filter(handler -> handler.type().isAssignableFrom(first))
                                    .toList());
        }
    }

    private final AtomicReference<Table> table;
    private final Optional<String> mod;
    private final int rank;
    private volatile boolean left;

    /** Makes a bus whose own handlers run after those of every mod. */
    public Bus() {
        this(new AtomicReference<>(new Table(Stream.empty())), Optional.empty(), Integer.MAX_VALUE);
    }

    private Bus(AtomicReference<Table> table, Optional<String> mod, int rank) {
        this.table = table;
        this.mod = mod;
        this.rank = rank;
    }

    @Override
    public <T> Runnable subscribe(Class<T> type, Consumer<? super T> handler) {
        Handler<T> added = new Handler<>(type, handler, mod, rank, new AtomicBoolean());
        table.updateAndGet(old -> left ? old : new Table(Stream.concat(old.all().stream(), Stream.of(added))));
        return () -> remove(added::equals);
    }

    @Override
    public void post(Object event) {
        List<Handler<?>> handlers = handlersOf(event.getClass());
        // An iterator would be an allocation.
        for (int i = 0; i < handlers.size(); i++) {
            handlers.get(i).take(event);
        }
    }

    /** Posts a spawn, and tells whether it may come in. If a mod is the first to veto it, a listener is given that one's id. */
    boolean admits(Entity entity, Consumer<String> vetoedBy) {
        Posted.EntitySpawn spawn = new Posted.EntitySpawn(entity);
        for (Handler<?> handler : handlersOf(Posted.EntitySpawn.class)) {
            boolean wasWelcome = !spawn.isVetoed();
            handler.take(spawn);
            if (wasWelcome && spawn.isVetoed()) {
                handler.mod().ifPresent(vetoedBy);
            }
        }
        return !spawn.isVetoed();
    }

    /** Tells whether an event of a class would reach anyone, so that one which is costly to make can be spared. */
    boolean hasHandlersFor(Class<?> type) {
        return !handlersOf(type).isEmpty();
    }

    /** Returns the same bus as one mod has it. */
    Bus of(String id, int order) {
        return new Bus(table, Optional.of(id), order);
    }

    /** Removes the handlers that were added through this one, and takes no more. */
    void leave() {
        left = true;
        remove(handler -> handler.rank() == rank);
    }

    private void remove(Predicate<Handler<?>> unwanted) {
        table.updateAndGet(old -> new Table(old.all().stream().filter(unwanted.negate())));
    }

    private List<Handler<?>> handlersOf(Class<?> type) {
        return Objects.requireNonNull(table.get()).of(type);
    }
}
