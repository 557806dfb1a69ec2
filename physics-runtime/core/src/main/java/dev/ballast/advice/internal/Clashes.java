package dev.ballast.advice.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.internal.Probe;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The dynamic bodies that start inside another. Each names one, so that a heap makes no more problems than it has bodies. */
final class Clashes {
    /** Engines let resting bodies sink in by some millimetres, more under a heap, and a kept pose has that overlap. */
    private static final Interval RESTING_DEPTH = new Interval(0.006, 0.02);

    private record Clash(Piece mine, Piece theirs, double depth) {}

    static final Clashes NONE = new Clashes(Layout.EMPTY, new Vector3d(), Map.of());

    private final Layout layout;
    private final Vector3dc up;
    private final Map<String, Clash> byBody;

    private Clashes(Layout layout, Vector3dc up, Map<String, Clash> byBody) {
        this.layout = layout;
        this.up = up;
        this.byBody = byBody;
    }

    /** Returns the clashes of a later layout. Only the bodies at or near a change are tested again. */
    Clashes update(Layout next, Vector3dc gravity) {
        Vector3dc newUp = gravity.lengthSquared() == 0 ? new Vector3d(0, 1, 0) : gravity.normalize(-1, new Vector3d());
        Clashes updated = new Clashes(next, newUp, new LinkedHashMap<>());
        Predicate<String> stale = newUp.equals(up) ? staleIn(next) : body -> true;
        for (Layout.Figure figure : next.figures()) {
            if (figure.isDynamic()) {
                Clash known = byBody.get(figure.id());
                boolean holds = !stale.test(figure.id())
                        && (known == null || isUnchanged(known.theirs().body().id(), next));
                (holds ? Optional.ofNullable(known) : updated.find(figure))
                        .ifPresent(clash -> updated.byBody.put(figure.id(), clash));
            }
        }
        return updated;
    }

    private Predicate<String> staleIn(Layout next) {
        List<Layout.Figure> changed = next.figures().stream()
                .filter(figure -> !isUnchanged(figure.id(), next))
                .toList();
        if (2 * changed.size() > next.figures().size()) {
            return body -> true;
        }
        Set<String> stale = new HashSet<>();
        for (Layout.Figure figure : changed) {
            stale.add(figure.id());
            figure.solids()
                    .forEach(piece -> next.near(Probe.around(piece.bounds(), 0))
                            .forEach(other -> stale.add(other.body().id())));
        }
        return stale::contains;
    }

    private boolean isUnchanged(String body, Layout next) {
        return layout.find(body).equals(next.find(body))
                && layout.jointsOf(body).equals(next.jointsOf(body));
    }

    private Optional<Clash> find(Layout.Figure figure) {
        for (Piece mine : figure.solids()) {
            Optional<Clash> clash = layout.near(Probe.around(mine.bounds(), -RESTING_DEPTH.min()))
                    .filter(theirs -> givesWay(mine, theirs) && layout.blocks(mine, theirs))
                    .map(theirs -> mine.placed()
                            .gapTo(theirs.placed(), -restingDepth(mine, theirs))
                            .map(gap -> new Clash(mine, theirs, -gap.distance())))
                    .flatMap(Optional::stream)
                    .findFirst();
            if (clash.isPresent()) {
                return clash;
            }
        }
        return Optional.empty();
    }

    /** Of two dynamic bodies, the upper one is in the way. */
    private boolean givesWay(Piece mine, Piece theirs) {
        double above = mine.body().pose().position().dot(up)
                - theirs.body().pose().position().dot(up);
        return !theirs.isDynamic()
                || above > 0
                || (above == 0 && mine.body().id().compareTo(theirs.body().id()) > 0);
    }

    private static double restingDepth(Piece mine, Piece theirs) {
        return RESTING_DEPTH.clamp(
                Math.min(mine.thinnest(), theirs.isSurface() ? Double.POSITIVE_INFINITY : theirs.thinnest()) / 4);
    }

    Stream<Problem> problems(Blueprint blueprint) {
        Clearing clearing = new Clearing(layout, up);
        return byBody.values().stream().map(clash -> problemOf(clash, blueprint, clearing));
    }

    private Problem problemOf(Clash clash, Blueprint blueprint, Clearing clearing) {
        Layout.Figure figure = layout.figure(clash.mine().body().id());
        String other = clash.theirs().body().id();
        Problem problem = Problem.warning(
                        "It starts " + Words.length(clash.depth()) + " inside " + Words.name(blueprint.scene(), other)
                                + ", so it will be pushed out or get stuck. Move it clear, or let the two ignore each other.")
                .on(figure.id())
                .involving(other)
                .about("Bodies that start inside others");
        Fix move = Fix.of("Move it clear", scene -> Edits.move(scene, blueprint, figure.id(), clearing.wayOut(figure)));
        Fix ignore = Fix.of("Ignore each other", scene -> {
            Scene edited = scene;
            for (Piece piece : figure.solids()) {
                edited = edited.update(piece.id(), entity -> Edits.append(entity, Collider.IGNORE, other));
            }
            return edited;
        });
        // Moving one part of a rig would bend the rig.
        return layout.jointsOf(figure.id()).isEmpty() ? problem.withFix(move).withFix(ignore) : problem.withFix(ignore);
    }
}
