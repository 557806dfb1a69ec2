package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.geometry.Dimension;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.Simulation;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A live switch to an engine, beside making the same bodies in that engine alone. */
final class Switching {
    private static final int BODIES = 10_000;
    private static final int ROUNDS = 7;

    private Switching() {}

    static void run(List<Backend> backends, int shrink, PrintStream out) {
        Table table = new Table(out, "Switch", "Bare, ms", "Switch, ms", "Ratio", "Then freed aside, ms");
        for (Backend target : backends) {
            Dimension world = target.manifest().dimension();
            Backend other = Backends.installed().in(world).stream()
                    .filter(each ->
                            !each.manifest().id().equals(target.manifest().id()))
                    .findFirst()
                    .orElseThrow();
            Layout pile = Layouts.pile(world, BODIES / shrink);
            Blueprint blueprint = ThroughBallast.blueprintOf(target, pile, 1);
            int rounds = Math.max(1, ROUNDS / shrink);
            Lap bare = new Lap(rounds);
            Lap switched = new Lap(rounds);
            Lap freed = new Lap(rounds);
            try (Simulation simulation = Simulation.start(
                    blueprint.withProject(blueprint.project().withBackends(Backends.of(other, target))))) {
                for (int round = 0; round < rounds; round++) {
                    simulation.submit(Input.backend(other.manifest().id()));
                    awaitFreeing();
                    // An engine that has found its pairs is slower to take down.
                    simulation.step();
                    System.gc();
                    List<Runner> made = new ArrayList<>();
                    bare.time(() -> made.add(Runner.bareAgain(target, pile, 1)));
                    made.forEach(Runner::close);
                    System.gc();
                    switched.time(() ->
                            simulation.submit(Input.backend(target.manifest().id())));
                    freed.time(Switching::awaitFreeing);
                }
                Frame before = simulation.frame();
                simulation.step();
                simulation.frame().forEachChangedSince(before, (id, state) -> {
                    BodyState earlier = before.body(id).orElseThrow();
                    Table.check(
                            state.position().distance(earlier.position()) < 0.1,
                            "A body did not go on from where it was.");
                });
                Table.check(
                        simulation
                                        .frame()
                                        .backend(world)
                                        .orElseThrow()
                                        .id()
                                        .equals(target.manifest().id())
                                && simulation.frame().awakeBodies() == BODIES / shrink
                                && simulation.problems().isEmpty(),
                        "Not every body came along.");
            }
            table.row(
                    "To " + target.manifest().displayName(),
                    "%.0f | %.0f | %.2f | %.0f",
                    bare.medianMillis(),
                    switched.medianMillis(),
                    switched.medianMillis() / bare.medianMillis(),
                    freed.medianMillis());
        }
    }

    /** A large Bullet world is freed aside, which would slow whatever is timed next. */
    private static void awaitFreeing() {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            while (thread.getName().contains("frees") && thread.isAlive()) {
                LockSupport.parkNanos(1_000_000);
            }
        }
    }
}
