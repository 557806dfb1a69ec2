package dev.ballast.advice.internal;

import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Bounds;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.internal.Gap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** "Why don't these two collide?", to be asked again as the scene changes. Ask from one thread at a time. */
public final class CollisionQuestion {
    /** Of two large groups, only the colliders nearest to the other side are paired. */
    private static final int MOST_PIECES = 48;

    /** Engines let bodies rest this far apart, or this deep. */
    private static final double TOUCHING = 0.015;

    private record Pair(Piece a, Piece b, Optional<Barriers.Barrier> barrier) {
        double boxGap() {
            return gapBetween(a.bounds(), b.bounds());
        }
    }

    private record Meeting(Pair pair, double distance) {}

    private final String first;
    private final String second;
    private Layout layout = Layout.EMPTY;

    private CollisionQuestion(String first, String second) {
        this.first = first;
        this.second = second;
    }

    /** Asks about two entities, each of which stands for the colliders on and below it. */
    public static CollisionQuestion about(String first, String second) {
        return new CollisionQuestion(first, second);
    }

    /**
     * Answers for a scene as it starts.
     *
     * @throws IllegalArgumentException if the scene lacks one of the entities
     */
    public Verdict answer(Blueprint blueprint) {
        return answer(blueprint, BodyPlan::start, joint -> true);
    }

    /** Answers for a moment of a simulation, where the bodies have moved and joints may have broken. */
    public Verdict answer(Frame frame) {
        return answer(
                frame.blueprint(),
                body -> frame.body(body.id()).orElseGet(body::start),
                joint -> frame.joint(joint.id())
                        .filter(state -> !state.isBroken())
                        .isPresent());
    }

    private Verdict answer(Blueprint blueprint, Function<BodyPlan, BodyState> states, Predicate<JointPlan> holds) {
        Side one = new Side(blueprint, first);
        Side other = new Side(blueprint, second);
        layout = layout.next(
                Stream.concat(one.bodies(), other.bodies())
                        .distinct()
                        .flatMap(id -> blueprint.body(id).stream())
                        .toList(),
                states,
                blueprint.joints().stream().filter(holds).toList());
        List<Piece> ones = one.pieces(layout);
        List<Piece> others = other.pieces(layout);
        if (ones.isEmpty() || others.isEmpty()) {
            return (ones.isEmpty() ? one : other).absence();
        }
        List<Pair> pairs = pairs(ones, others, new Barriers(blueprint, layout));
        if (pairs.isEmpty()) {
            return Verdict.no("Both stand for the same collider, "
                    + Words.name(blueprint.scene(), ones.get(0).id()) + ", which cannot touch itself.");
        }
        Meeting nearest = nearest(pairs);
        return nearest.pair()
                .barrier()
                .map(barrier -> refusal(barrier, pairs))
                .orElseGet(() -> consent(nearest, blueprint));
    }

    /** Where one side holds the other, as a parent its child, the inner one's colliders count as its own alone. */
    private static List<Pair> pairs(List<Piece> ones, List<Piece> others, Barriers barriers) {
        List<Piece> left = ones.size() > others.size() ? without(ones, others) : ones;
        List<Piece> right = ones.size() > others.size() ? others : without(others, ones);
        List<Piece> nearRight = nearestTo(left, right);
        return nearestTo(right, left).stream()
                .flatMap(a -> nearRight.stream().map(b -> new Pair(a, b, barriers.between(a, b))))
                .toList();
    }

    private static List<Piece> without(List<Piece> pieces, List<Piece> inner) {
        Set<String> ids = inner.stream().map(Piece::id).collect(Collectors.toSet());
        return pieces.stream().filter(piece -> !ids.contains(piece.id())).toList();
    }

    private static List<Piece> nearestTo(List<Piece> targets, List<Piece> pieces) {
        return targets.stream().map(Piece::bounds).reduce(Bounds::union).stream()
                .flatMap(around ->
                        pieces.stream().sorted(Comparator.comparingDouble(piece -> gapBetween(piece.bounds(), around))))
                .limit(MOST_PIECES)
                .toList();
    }

    /** Two pieces that are at the same spot and do not collide are what the user sees; otherwise any pair that can collide will. */
    private static Meeting nearest(List<Pair> pairs) {
        Meeting nearest = nearestOf(pairs);
        List<Pair> open =
                pairs.stream().filter(pair -> pair.barrier().isEmpty()).toList();
        return open.isEmpty() || nearest.distance() < -TOUCHING ? nearest : nearestOf(open);
    }

    private static Meeting nearestOf(List<Pair> pairs) {
        List<Pair> sorted =
                pairs.stream().sorted(Comparator.comparingDouble(Pair::boxGap)).toList();
        Meeting best = new Meeting(sorted.get(0), Double.POSITIVE_INFINITY);
        for (Pair pair : sorted) {
            if (pair.boxGap() <= Math.max(0, best.distance())) {
                double distance = distance(pair);
                best = distance < best.distance() ? new Meeting(pair, distance) : best;
            }
        }
        return best;
    }

    /** Widens the search step by step, so that only the near triangles of a large mesh are tested. */
    private static double distance(Pair pair) {
        if (pair.a().body().dimension() != pair.b().body().dimension()
                || (pair.a().isSurface() && pair.b().isSurface())) {
            return Double.POSITIVE_INFINITY;
        }
        return DoubleStream.iterate(pair.boxGap() + 0.25, Double::isFinite, margin -> 2 * margin)
                .boxed()
                .flatMap(margin -> pair.a().placed().gapTo(pair.b().placed(), margin).stream())
                .map(Gap::distance)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static double gapBetween(Bounds a, Bounds b) {
        return a.min()
                .sub(b.max(), new Vector3d())
                .max(b.min().sub(a.max(), new Vector3d()))
                .max(new Vector3d())
                .length();
    }

    /** The fix covers every pair of parts that is held apart in the same way. */
    private static Verdict refusal(Barriers.Barrier barrier, List<Pair> pairs) {
        boolean partly = pairs.stream().anyMatch(pair -> pair.barrier().isEmpty());
        String sentence = partly
                ? barrier.sentence().replaceFirst("\\.$", " (their other parts do collide).")
                : barrier.sentence();
        return new Verdict(
                false,
                sentence,
                barrier.fix().stream()
                        .map(fix -> Fix.of(fix.label(), scene -> {
                            Scene edited = scene;
                            for (Fix like : pairs.stream()
                                    .flatMap(pair -> pair.barrier().flatMap(Barriers.Barrier::fix).stream())
                                    .toList()) {
                                edited = like.label().equals(fix.label()) ? edited.apply(like.changes(edited)) : edited;
                            }
                            return edited;
                        }))
                        .toList());
    }

    private Verdict consent(Meeting meeting, Blueprint blueprint) {
        Scene scene = blueprint.scene();
        String opening = Words.name(scene, first) + " and " + Words.name(scene, second) + " do collide";
        Tunnelling tunnelling = new Tunnelling(layout, blueprint.settings());
        List<String> bodies = List.of(
                meeting.pair().a().body().id(), meeting.pair().b().body().id());
        for (String body : bodies) {
            Optional<Tunnelling.Impact> risk = tunnelling.risk(layout.figure(body));
            if (risk.isPresent()) {
                return new Verdict(
                        true,
                        opening + ", but " + Words.name(scene, body) + " arrives "
                                + tunnelling.pace(risk.get().speed())
                                + ", and may pass through without Continuous (CCD).",
                        List.of(Tunnelling.fix(body)));
            }
        }
        double distance = meeting.distance();
        String stand = Math.abs(distance) <= TOUCHING
                ? "touch now"
                : distance > 0 ? "are " + Words.length(distance) + " apart" : "overlap by " + Words.length(-distance);
        return new Verdict(true, opening + ", and " + stand + ".", List.of());
    }
}
