package dev.ballast.script;

import dev.ballast.scene.Component;
import dev.ballast.scene.Problem;
import dev.ballast.scene.SceneChange;
import dev.ballast.script.internal.Patience;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.Event;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs one entity's script, and keeps what it throws from the rest of the simulation. */
final class Runner implements Behaviour {
    private static final Logger LOG = Logger.getLogger(Runner.class.getName());

    private record Instance(Script script, DeclaredFields fields) {}

    private final ScriptType type;
    private final String id;
    private @Nullable Instance instance;
    private @Nullable ScriptState saved;
    private Component given;
    private boolean started;
    private @Nullable Map<String, Object> loaded;
    private final List<String> leaving = new ArrayList<>();
    private Optional<Problem> failure = Optional.empty();

    Runner(ScriptType type, String id) {
        this.type = type;
        this.id = id;
        given = Component.named(type.component().name());
    }

    @Override
    public void beforeSolve(Simulation simulation) {
        for (String entity : leaving) {
            if (simulation.blueprint().scene().contains(entity)) {
                simulation.submit(Input.edit(List.of(new SceneChange.Remove(entity))));
            }
        }
        leaving.clear();
        call(simulation, script -> script.onPhysicsUpdate(simulation.stepSeconds()));
    }

    @Override
    public void afterSolve(Simulation simulation, List<Event> events) {
        call(simulation, script -> new Touching(simulation, id, script, type).tell(events));
    }

    @Override
    public void afterFrame(Simulation simulation, double seconds) {
        call(simulation, script -> script.onUpdate(seconds));
    }

    @Override
    public List<Problem> problems() {
        return failure.stream().toList();
    }

    @Override
    public boolean savesAllState() {
        return type.declaresAllState;
    }

    @Override
    public Optional<Object> saveState() {
        Map<String, Object> values =
                instance != null ? instance.fields().values() : saved != null ? saved.values() : Map.of();
        ScriptState now = new ScriptState(type, values, given, started, List.copyOf(leaving), failure);
        if (!now.equals(saved) && (instance != null || failure.isPresent())) {
            saved = now;
        }
        return Optional.ofNullable(saved);
    }

    /** Code that has been changed since it failed gets another try. */
    @Override
    public void restoreState(Object state) {
        saved = (ScriptState) state;
        given = saved.given();
        started = saved.started();
        leaving.clear();
        leaving.addAll(saved.leaving());
        failure = saved.type() == type ? saved.failure() : Optional.empty();
        instance = null;
    }

    @Override
    public Optional<List<Object>> exportState() {
        return saveState()
                .map(ScriptState.class::cast)
                .filter(ScriptState::started)
                .map(state -> state.values().entrySet().stream()
                        .<Object>map(field -> List.of(field.getKey(), field.getValue()))
                        .toList());
    }

    /** The script may have changed since, so a field that is gone or has another type is left out. */
    @Override
    public void importState(List<?> stored) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Object each : stored) {
            List<?> field = (List<?>) each;
            type.component()
                    .property((String) field.get(0))
                    .ifPresent(property -> given.withData(property.key(), field.get(1))
                            .find(property)
                            .ifPresent(value -> values.put(property.key(), DeclaredFields.portable(value))));
        }
        loaded = values;
    }

    private void call(Simulation simulation, Consumer<Script> method) {
        // An earlier script of this step may have removed it.
        Component values = simulation
                .blueprint()
                .scene()
                .find(id)
                .flatMap(entity -> entity.component(type.component().name()))
                .orElse(null);
        if (failure.isPresent() || values == null) {
            return;
        }
        try {
            Patience.begin();
            Instance running = instance == null ? start(simulation, values) : instance;
            takeEdits(running, values);
            method.accept(running.script());
        } catch (SimulationException engineFailed) {
            throw engineFailed;
        } catch (Throwable thrown) {
            String message = "The script " + type.className + " was switched off. " + type.bytecode.describe(thrown);
            failure = Optional.of(Problem.error(message).on(id).about("Scripts that were switched off"));
            LOG.severe(message);
        }
    }

    /** Of a saved state it takes what the script itself had changed, so that a default which is changed in the code takes effect. */
    private Instance start(Simulation simulation, Component values) throws ReflectiveOperationException {
        Script script = type.instantiate(type.bytecode.loaderFor(simulation));
        script.attach(simulation, id, leaving::add);
        Instance made = new Instance(script, new DeclaredFields(script));
        if (loaded != null) {
            restoreState(new ScriptState(type, loaded, values, true, List.of(), Optional.empty()));
            loaded = null;
        }
        ScriptState earlier = saved;
        given = earlier == null ? values : given;
        type.component().properties().forEach(property -> made.fields().set(property.key(), given.get(property)));
        if (earlier != null) {
            earlier.changedValues().forEach(made.fields()::set);
        }
        instance = made;
        if (earlier == null || !started) {
            script.onStart();
            started = true;
        } else if (!type.declaresAllState) {
            Map<String, Object> kept = made.fields().values();
            kept.keySet().retainAll(earlier.values().keySet());
            try {
                script.onStart();
            } finally {
                kept.forEach(made.fields()::set);
            }
        }
        return made;
    }

    private void takeEdits(Instance running, Component values) {
        if (values != given) {
            type.component().properties().stream()
                    .filter(property -> !values.data(property).equals(given.data(property)))
                    .forEach(property -> running.fields().set(property.key(), values.get(property)));
            given = values;
        }
    }
}
