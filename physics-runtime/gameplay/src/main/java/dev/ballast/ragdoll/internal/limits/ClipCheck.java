package dev.ballast.ragdoll.internal.limits;

import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Finds where a clip asks more of a ragdoll's hinges and ball joints than their limits allow. */
public final class ClipCheck {
    private static final double SAMPLES_PER_SECOND = 60;
    private static final int MOST_SAMPLES = 3600;
    private static final double TOLERATED_DEGREES = 1;

    /** Few clips keep a knee exactly in its plane. */
    private static final double TOLERATED_SIDEWAYS_DEGREES = 5;

    /** A limit of a joint. On a hinge, {@link #SWING} is a sideways bend, of which it allows none. */
    public enum Kind {
        HINGE,
        SWING,
        TWIST
    }

    /** A limit of a bone's joint, and how far a pose goes past it. */
    public record Breach(String bone, Kind limit, double degrees) {}

    /** The worst breach of one limit in a clip, when that is, and all the spans of seconds in which the limit is broken. */
    public record Finding(Breach worst, double seconds, List<Interval> spans) {}

    private final BoundRig puppet;
    private final Clip clip;
    private final List<JointPlan> joints;

    private ClipCheck(BoundRig puppet, Clip clip) {
        this.puppet = puppet;
        this.clip = clip;
        List<String> bones = puppet.bones();
        joints = bones.stream()
                .flatMap(bone -> puppet.blueprint().joint(bone).stream())
                .filter(joint -> joint.kind() == JointKind.REVOLUTE || joint.kind() == JointKind.SPHERICAL)
                .filter(joint -> joint.body1().filter(bones::contains).isPresent() && bones.contains(joint.body2()))
                .toList();
    }

    /** Takes a clip of the puppet's model. */
    public static ClipCheck of(BoundRig puppet, Clip clip) {
        return new ClipCheck(puppet, clip);
    }

    /** Returns the limits that are broken at a time, the worst first. */
    public List<Breach> at(double seconds) {
        Map<String, Pose> bodies = bodiesAt(seconds);
        return joints.stream()
                .flatMap(joint -> breaches(joint, turnOf(joint, bodies)))
                .sorted(Comparator.comparingDouble(Breach::degrees).reversed())
                .toList();
    }

    /** Returns the limits that are broken anywhere in the clip, the worst first. It looks 60 times a second. */
    public List<Finding> findings() {
        Map<List<Object>, Finding> byLimit = new LinkedHashMap<>();
        double[] times = times();
        for (int i = 0; i < times.length; i++) {
            double previous = times[Math.max(0, i - 1)];
            for (Breach breach : at(times[i])) {
                byLimit.merge(
                        List.of(breach.bone(), breach.limit()),
                        new Finding(breach, times[i], List.of(new Interval(times[i], times[i]))),
                        (earlier, later) -> joined(earlier, later, previous));
            }
        }
        return byLimit.values().stream()
                .sorted(Comparator.comparingDouble(finding -> -finding.worst().degrees()))
                .toList();
    }

    /** Returns the edit that widens a bone's limits until they hold the whole clip. A hinge that the clip bends sideways becomes a ball joint. */
    public Fix widen(String bone) {
        return Fix.of(
                "Widen the limits",
                bone,
                entity -> joints.stream()
                        .filter(joint -> joint.id().equals(bone))
                        .findFirst()
                        .map(joint -> widened(entity, joint))
                        .orElse(entity));
    }

    private Entity widened(Entity entity, JointPlan joint) {
        List<Quaterniondc> turns = Arrays.stream(times())
                .mapToObj(time -> turnOf(joint, bodiesAt(time)))
                .toList();
        Set<Kind> broken = turns.stream()
                .flatMap(turn -> breaches(joint, turn))
                .map(Breach::limit)
                .collect(Collectors.toSet());
        Widening widening = new Widening(joint, turns);
        Entity twisting =
                broken.contains(Kind.HINGE) || broken.contains(Kind.TWIST) ? widening.ofTwist(entity) : entity;
        return broken.contains(Kind.SWING) ? widening.ofSwing(twisting) : twisting;
    }

    private static Finding joined(Finding earlier, Finding later, double previousSample) {
        List<Interval> spans = new ArrayList<>(earlier.spans());
        boolean goesOn = spans.get(spans.size() - 1).max() == previousSample;
        spans.add(new Interval(goesOn ? spans.remove(spans.size() - 1).min() : later.seconds(), later.seconds()));
        Finding worse = later.worst().degrees() > earlier.worst().degrees() ? later : earlier;
        return new Finding(worse.worst(), worse.seconds(), List.copyOf(spans));
    }

    private double[] times() {
        int gaps = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.round(clip.seconds() * SAMPLES_PER_SECOND)));
        return IntStream.rangeClosed(0, gaps)
                .mapToDouble(i -> clip.seconds() * i / gaps)
                .toArray();
    }

    private Map<String, Pose> bodiesAt(double seconds) {
        return puppet.bodiesIn(puppet.rig().model().poseAt(clip, seconds));
    }

    private static Quaterniondc turnOf(JointPlan joint, Map<String, Pose> bodies) {
        return joint.relativePose(
                        Objects.requireNonNull(bodies.get(joint.body1().orElseThrow())),
                        Objects.requireNonNull(bodies.get(joint.body2())))
                .rotation();
    }

    private static Stream<Breach> breaches(JointPlan joint, Quaterniondc turn) {
        Quaterniondc allowed =
                joint.nearestAllowed(Pose.of(new Vector3d(), turn)).rotation();
        boolean hinge = joint.kind() == JointKind.REVOLUTE;
        double twist =
                Math.toDegrees(Math.abs(Rotations.wrap(Rotations.twistAboutX(turn) - Rotations.twistAboutX(allowed))));
        double swing =
                Math.toDegrees(turn.transform(new Vector3d(1, 0, 0)).angle(allowed.transform(new Vector3d(1, 0, 0))));
        return Stream.of(
                        new Breach(joint.id(), hinge ? Kind.HINGE : Kind.TWIST, twist),
                        new Breach(joint.id(), Kind.SWING, swing))
                .filter(breach -> breach.degrees()
                        > (hinge && breach.limit() == Kind.SWING ? TOLERATED_SIDEWAYS_DEGREES : TOLERATED_DEGREES));
    }
}
