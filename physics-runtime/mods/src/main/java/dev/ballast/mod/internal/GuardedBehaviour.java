package dev.ballast.mod.internal;

import dev.ballast.mod.Mods;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** A mod's behaviour, which is switched off once it throws. Going back to before that switches it on again. */
final class GuardedBehaviour implements Behaviour {
    private record SwitchedOff(Problem why) {}

    private final String entity;
    private final String blame;
    private final Behaviour own;
    private Optional<SwitchedOff> off = Optional.empty();

    GuardedBehaviour(String entity, String blame, Supplier<Behaviour> maker) {
        this.entity = entity;
        this.blame = blame;
        own = ask(maker, simulation -> {});
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        runIn(simulation, () -> own.beforeSolve(simulation));
    }

    @Override
    public void afterSolve(Simulation simulation, List<Event> events) {
        runIn(simulation, () -> own.afterSolve(simulation, events));
    }

    @Override
    public void afterFrame(Simulation simulation, double seconds) {
        runIn(simulation, () -> own.afterFrame(simulation, seconds));
    }

    @Override
    public List<Problem> problems() {
        List<Problem> reported = ask(own::problems, List.of());
        return off.map(failure -> List.of(failure.why())).orElse(reported);
    }

    @Override
    public boolean savesAllState() {
        return ask(own::savesAllState, true);
    }

    @Override
    public Optional<Object> saveState() {
        Optional<Object> state = ask(own::saveState, Optional.empty());
        return off.isPresent() ? Optional.of(off.get()) : state;
    }

    @Override
    public void restoreState(Object state) {
        if (state instanceof SwitchedOff failure) {
            off = Optional.of(failure);
        } else {
            run(() -> own.restoreState(state));
        }
    }

    @Override
    public Optional<List<Object>> exportState() {
        return ask(own::exportState, Optional.empty());
    }

    @Override
    public void importState(List<?> stored) {
        run(() -> own.importState(stored));
    }

    /** An earlier behaviour of this step may have removed its entity. */
    private void runIn(Simulation simulation, Runnable code) {
        if (simulation.blueprint().scene().contains(entity)) {
            run(code);
        }
    }

    private void run(Runnable code) {
        ask(
                () -> {
                    code.run();
                    return true;
                },
                false);
    }

    private <T> T ask(Supplier<T> code, T otherwise) {
        return off.isPresent()
                ? otherwise
                : Guards.attempt(() -> Objects.requireNonNull(code.get()), thrown -> {
                    String message = blame + " was switched off. " + Guards.describe(thrown);
                    Logger.getLogger(Mods.class.getName()).severe(message);
                    off = Optional.of(new SwitchedOff(Problem.error(message).on(entity)));
                    return otherwise;
                });
    }
}
