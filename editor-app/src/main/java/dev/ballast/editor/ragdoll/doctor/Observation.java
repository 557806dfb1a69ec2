package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.blueprint.JointPlan;
import dev.ballast.editor.ragdoll.bench.Dummy;
import dev.ballast.editor.ragdoll.bench.Stage;
import dev.ballast.editor.ragdoll.bench.Stunt;
import dev.ballast.editor.ragdoll.bench.Take;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Watches one test to its end. A joint may give for the instant of a blow, so only what lasts long enough to be seen counts. */
final class Observation {
    private static final double WIDEST_GAP = 0.02;
    private static final double FARTHEST_BEND = Math.toRadians(10);
    private static final double LASTING_SECONDS = 0.5;
    private static final double LAST_SECONDS = 2;

    private final Stage stage;
    private final Stunt test;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<String, List<Double>> speeds = new LinkedHashMap<>();

    private Observation(Stage stage, Stunt test) {
        this.stage = stage;
        this.test = test;
    }

    /** Returns what goes wrong, the worst first. */
    static List<Symptom> of(Dummy dummy, Stunt test) throws InterruptedException {
        Optional<Stage> stage = Stage.of(dummy, test);
        return stage.isEmpty() ? List.of() : new Observation(stage.get(), test).watch();
    }

    private List<Symptom> watch() throws InterruptedException {
        try (Take take = new Take(stage, new Vector3d())) {
            while (!take.isOver()) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                take.step();
                frames.add(take.frame());
                stage.bones()
                        .forEach(bone -> speeds.computeIfAbsent(bone, unused -> new ArrayList<>())
                                .add(take.speedOf(bone)));
            }
            return Stream.concat(
                            stage.joints().stream().flatMap(this::symptomsOf),
                            take.stillSince().isPresent() ? Stream.empty() : jitter().stream())
                    .sorted(Symptom.WORST_FIRST)
                    .toList();
        }
    }

    private Stream<Symptom> symptomsOf(JointPlan joint) {
        double gap =
                lasting(joint, frame -> frame.joint(joint.id()).orElseThrow().gap());
        double bend = lasting(joint, frame -> RestPoses.excess(joint, frame::worldPose));
        return Stream.of(
                        new Symptom(
                                Symptom.Kind.STRETCH,
                                joint.id(),
                                test,
                                gap,
                                gap / (WIDEST_GAP * Math.max(1, stage.size() / Stage.HUMAN))),
                        new Symptom(Symptom.Kind.LIMIT, joint.id(), test, bend, bend / FARTHEST_BEND))
                .filter(symptom -> symptom.severity() > 1);
    }

    /** Returns the greatest value that is kept up for a while. A joint that has broken has none. */
    private double lasting(JointPlan joint, ToDoubleFunction<Frame> measure) {
        double[] values = frames.stream()
                .mapToDouble(frame -> frame.joint(joint.id())
                                .filter(state -> !state.isBroken())
                                .isPresent()
                        ? measure.applyAsDouble(frame)
                        : 0)
                .toArray();
        int span = stepsIn(LASTING_SECONDS);
        return IntStream.rangeClosed(0, values.length - span)
                .mapToDouble(first ->
                        Arrays.stream(values, first, first + span).min().orElse(0))
                .max()
                .orElse(0);
    }

    private Optional<Symptom> jitter() {
        return speeds.entrySet().stream()
                .map(bone -> {
                    double speed = Collections.max(
                            bone.getValue().subList(frames.size() - stepsIn(LAST_SECONDS), frames.size()));
                    return new Symptom(
                            Symptom.Kind.JITTER, bone.getKey(), test, speed, speed / (Take.STILL * stage.tempo()));
                })
                .min(Symptom.WORST_FIRST);
    }

    private int stepsIn(double seconds) {
        return (int) Math.min(frames.size(), Math.ceil(seconds / frames.get(0).time()));
    }
}
