package dev.ballast.advice.internal;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.internal.BoxTree;
import dev.ballast.simulation.internal.Form;
import dev.ballast.simulation.internal.Probe;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where some bodies are, how they move and what ties them, with a search tree over their solid colliders. It is immutable. */
final class Layout {
    /** A body, its state and its colliders, sensors included. */
    record Figure(BodyPlan plan, BodyState state, List<Piece> pieces, List<Piece> solids) {
        String id() {
            return plan.id();
        }

        boolean isDynamic() {
            return plan.type() == BodyType.DYNAMIC;
        }
    }

    private record FormKey(Shape shape, Dimension dimension) {}

    static final Layout EMPTY = new Layout(Map.of(), List.of());

    private final Map<String, Figure> figures;
    private final List<JointPlan> joints;
    private final Map<String, List<JointPlan>> jointsByBody = new HashMap<>();
    private final List<Piece> solids = new ArrayList<>();
    private final BoxTree tree;

    private Layout(Map<String, Figure> figures, List<JointPlan> joints) {
        this.figures = figures;
        this.joints = joints;
        for (JointPlan joint : joints) {
            Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                    .forEach(body -> jointsByBody
                            .computeIfAbsent(body, unused -> new ArrayList<>())
                            .add(joint));
        }
        figures.values().forEach(figure -> solids.addAll(figure.solids()));
        tree = new BoxTree(solids.size(), index -> solids.get(index).bounds());
    }

    /** Returns the layout of these bodies. A figure that did not change is the same object, and a mesh keeps its tree. */
    Layout next(List<BodyPlan> bodies, Function<BodyPlan, BodyState> states, List<JointPlan> newJoints) {
        Map<FormKey, Form> forms = new HashMap<>();
        Map<String, Figure> next = new LinkedHashMap<>(2 * bodies.size());
        for (BodyPlan body : bodies) {
            BodyState state = states.apply(body);
            Figure old = figures.get(body.id());
            boolean same = old != null && old.plan().equals(body) && old.state().equals(state);
            if (old != null && !same) {
                old.pieces()
                        .forEach(piece -> forms.put(
                                new FormKey(piece.plan().shape(), old.plan().dimension()), piece.form()));
            }
            next.put(body.id(), old != null && same ? old : place(body, state, forms));
        }
        return new Layout(next, newJoints);
    }

    private static Figure place(BodyPlan body, BodyState state, Map<FormKey, Form> forms) {
        List<Piece> pieces = new ArrayList<>();
        for (ColliderPlan collider : body.colliders()) {
            Form form = forms.computeIfAbsent(
                    new FormKey(collider.shape(), body.dimension()), key -> Form.of(key.shape(), key.dimension()));
            pieces.add(Piece.of(body, collider, form, state.pose().mul(collider.pose())));
        }
        return new Figure(
                body,
                state,
                pieces,
                pieces.stream().filter(piece -> !piece.plan().isSensor()).toList());
    }

    Collection<Figure> figures() {
        return figures.values();
    }

    Optional<Figure> find(String body) {
        return Optional.ofNullable(figures.get(body));
    }

    Figure figure(String body) {
        return find(body).orElseThrow();
    }

    List<Piece> solids() {
        return solids;
    }

    List<JointPlan> joints() {
        return joints;
    }

    List<JointPlan> jointsOf(String body) {
        return jointsByBody.getOrDefault(body, List.of());
    }

    /** Returns the joints between two bodies that keep them from colliding. */
    Stream<JointPlan> jointsParting(String one, String other) {
        return jointsOf(one).stream()
                .filter(joint -> !joint.collideConnected()
                        && (joint.body2().equals(other) || joint.body1().equals(Optional.of(other))));
    }

    /** Returns the solid colliders whose boxes a probe meets, in the order of the scene. */
    Stream<Piece> near(Probe probe) {
        BitSet found = new BitSet();
        tree.search(probe, found::set);
        return found.stream().mapToObj(solids::get);
    }

    /** Tells whether a solid collider of a dynamic body is stopped by another solid one. */
    boolean blocks(Piece moving, Piece other) {
        return moving.body().dimension() == other.body().dimension()
                && !moving.body().id().equals(other.body().id())
                && moving.acceptsLayersOf(other)
                && other.acceptsLayersOf(moving)
                && !moving.ignores(other)
                && !other.ignores(moving)
                && jointsParting(moving.body().id(), other.body().id())
                        .findAny()
                        .isEmpty();
    }
}
