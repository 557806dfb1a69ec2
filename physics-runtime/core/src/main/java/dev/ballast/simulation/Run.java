package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Problem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** The worlds of one simulation from a start or a restore on, and the work of a step on them. */
final class Run implements AutoCloseable {
    final Population population = new Population();
    final Realms realms;
    final Commands commands;
    final EntityBehaviours behaviours;
    private final Waker waker;
    private final Reconciler reconciler;
    private final Consumer<LiveBody> onRunaway = this::disable;
    private final Consumer<LiveJoint> onBreak = this::breakJoint;
    private Blueprint blueprint;
    private PhysicsSettings settings;
    private double stepSeconds;
    private double time;

    private Run(Blueprint start) {
        blueprint = start;
        settings = start.settings();
        stepSeconds = 1 / settings.get(PhysicsSettings.TICK_RATE);
        realms = new Realms(population, start.project().backends(), settings);
        waker = new Waker(population, realms);
        reconciler = new Reconciler(population, realms, waker);
        commands = new Commands(population, realms, waker, reconciler, () -> blueprint);
        behaviours = new EntityBehaviours(start);
    }

    static Run start(Blueprint blueprint) {
        Run run = new Run(blueprint);
        run.realms.admit(run.reconciler.build(blueprint, BodyPlan::start));
        return run;
    }

    static Run restore(Snapshot snapshot) {
        Frame frame = snapshot.frame;
        Run run = restore(
                frame.blueprint(),
                frame.step(),
                frame.time(),
                id -> frame.body(id).orElseThrow(),
                snapshot.population,
                snapshot.realms);
        run.behaviours.restore(frame.behaviours);
        run.commands.queue().addAll(snapshot.commands);
        return run;
    }

    static Run restore(
            Blueprint blueprint,
            long step,
            double time,
            Function<String, BodyState> states,
            SavedPopulation population,
            Map<Dimension, Realm.Saved> realms) {
        Run run = new Run(blueprint);
        run.time = time;
        population.prepare(run.population, step);
        run.reconciler.build(blueprint, plan -> states.apply(plan.id()));
        population.complete(run.population);
        population.restorePairs(run.population);
        realms.forEach((dimension, saved) -> run.realms.of(dimension).restore(saved));
        return run;
    }

    Snapshot save(Snapshot.Outside outside) {
        population.touches().forEach(this::refresh);
        Map<Dimension, Realm.Saved> saved = new EnumMap<>(Dimension.class);
        Stream.of(Dimension.values())
                .forEach(dimension -> saved.put(dimension, realms.of(dimension).save()));
        return new Snapshot(frame(), new SavedPopulation(population), saved, List.copyOf(commands.queue()), outside);
    }

    Blueprint blueprint() {
        return blueprint;
    }

    PhysicsSettings settings() {
        return settings;
    }

    double stepSeconds() {
        return stepSeconds;
    }

    Frame frame() {
        return new Frame(population.events.step() - 1, time, blueprint, population, realms, behaviours.save());
    }

    void carryOutCommands() {
        commands.carryOut(stepSeconds);
    }

    /** Runs the rest of a step whose commands are carried out, and returns its events. */
    List<Event> step() {
        List<LiveBody> pushed = commands.beforeSolve(stepSeconds);
        for (Realm realm : realms.all()) {
            realm.engine().ifPresent(engine -> engine.step(pushed, onRunaway, onBreak));
        }
        commands.afterSolve();
        population.settlePairs();
        time += stepSeconds;
        return population.events.endStep();
    }

    void become(Blueprint next) {
        Frame before = frame();
        Vector3dc gravity = settings.get(PhysicsSettings.GRAVITY);
        blueprint = next;
        if (!settings.equals(next.settings())) {
            settings = next.settings();
            stepSeconds = 1 / settings.get(PhysicsSettings.TICK_RATE);
            realms.all().forEach(realm -> realm.follow(settings));
        }
        reconciler.update(before, next);
        behaviours.follow(before.blueprint(), next);
        if (!gravity.equals(settings.get(PhysicsSettings.GRAVITY))) {
            waker.wakeAll();
        }
    }

    /** Returns a solid pair's contact, as fresh as its engine can give it. */
    Stream<Contact> contactOf(Touch touch) {
        refresh(touch);
        return Stream.ofNullable(touch.contact);
    }

    Optional<JointLoad> loadOf(String id) {
        LiveJoint joint = population.joints.find(id);
        if (joint == null) {
            return Optional.empty();
        }
        return joint.brokeInStep == population.events.step() - 1
                ? Optional.ofNullable(joint.lastLoad)
                : realms.engineOf(joint.second).flatMap(engine -> engine.loadOf(joint));
    }

    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        realms.all().forEach(realm -> problems.addAll(realm.failures()));
        problems.addAll(blueprint.problems(dimension -> realms.of(dimension).backend()));
        realms.all().forEach(realm -> realm.engine().map(Engine::warnings).ifPresent(problems::addAll));
        for (LiveBody body : population.bodies.all()) {
            if (body.disabled) {
                problems.add(Problem.error(
                                "The body's motion ran out of all bounds, so it was put back and taken out of the world."
                                        + " Look for extreme masses, sizes or speeds. Editing it brings it back.")
                        .on(body.id));
            }
        }
        problems.addAll(commands.complaints());
        return List.copyOf(problems);
    }

    private void refresh(Touch touch) {
        realms.engineOf(touch.a.body).ifPresent(engine -> engine.refresh(touch));
    }

    private void disable(LiveBody body) {
        reconciler.rebuild(List.of(body), () -> {
            body.disabled = true;
            body.set(BodyState.at(body.pose()));
        });
    }

    private void breakJoint(LiveJoint joint) {
        joint.brokeInStep = population.events.step();
        population.broken = population.broken.plus(joint.plan.id());
        realms.engineOf(joint.second).ifPresent(engine -> engine.remove(joint));
        population.events.raise(Event.Type.JOINT_BROKE, joint.plan.id());
        waker.wakeBodiesOf(joint);
    }

    @Override
    public void close() {
        realms.close();
    }
}
