package dev.ballast.editor.ragdoll.bench;

import dev.ballast.comparison.Hush;
import dev.ballast.geometry.MassProperties;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector3dc;

/** One run of a test, from its start until the ragdoll has come to rest or its time is up. */
public final class Take implements AutoCloseable {
    /** The speed, in m/s, below which a human's bone counts as still. */
    public static final double STILL = 0.1;

    private static final double LONGEST_SECONDS = 10;
    private static final double QUIET_SECONDS = 0.75;
    /** When a contact comes or goes, a resting bone may have a speed for an instant, which moves it too little to see. */
    private static final int UNSEEN_STEPS = 2;

    private final Stage stage;
    private final List<String> bones;
    private final Simulation simulation;
    private Frame frame;
    private int stepsMoving;
    private double lastMoved;

    public Take(Stage stage, Vector3dc origin) {
        this.stage = stage;
        bones = stage.bones();
        Hush.thisThread(true);
        try {
            simulation = Simulation.start(stage.at(origin));
        } finally {
            Hush.thisThread(false);
        }
        frame = simulation.frame();
    }

    public void step() {
        simulation.step();
        frame = simulation.frame();
        stepsMoving = bones.stream().anyMatch(bone -> speedOf(bone) >= STILL * stage.tempo()) ? stepsMoving + 1 : 0;
        if (stepsMoving > UNSEEN_STEPS) {
            lastMoved = frame.time();
        }
    }

    public Frame frame() {
        return frame;
    }

    /** Returns how fast a bone moves, in m/s: its centre, or if that is more, its surface as it turns. */
    public double speedOf(String bone) {
        MassProperties mass = frame.blueprint().body(bone).orElseThrow().mass();
        double reach = Math.sqrt(mass.inertia().get(mass.inertia().minComponent()) / mass.mass());
        return frame.body(bone)
                .map(state -> Math.max(
                        state.linearVelocity().length(),
                        reach * state.angularVelocity().length()))
                .orElse(0.0);
    }

    /** Returns when the ragdoll came to rest, once it has stayed so for a moment. */
    public OptionalDouble stillSince() {
        return frame.time() - lastMoved >= QUIET_SECONDS * Math.max(1, stage.tempo())
                ? OptionalDouble.of(lastMoved)
                : OptionalDouble.empty();
    }

    public boolean isOver() {
        return stillSince().isPresent() || lastMoved >= LONGEST_SECONDS * Math.max(1, stage.tempo());
    }

    double stepSeconds() {
        return simulation.stepSeconds();
    }

    @Override
    public void close() {
        simulation.close();
    }
}
