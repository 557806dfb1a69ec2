package dev.ballast.advice.internal;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Finds the joints between a heavy and a very light body, which no engine holds together well. */
final class MassRatios {
    private static final double WORST_RATIO = 100;
    private static final double GOOD_RATIO = 10;

    private final Scene scene;
    private final Layout layout;

    MassRatios(Scene scene, Layout layout) {
        this.scene = scene;
        this.layout = layout;
    }

    Stream<Problem> problems() {
        return layout.joints().stream().flatMap(joint -> problemOf(joint).stream());
    }

    private Optional<Problem> problemOf(JointPlan joint) {
        List<BodyPlan> ends = dynamicEnds(joint)
                .sorted(Comparator.comparingDouble(MassRatios::massOf))
                .toList();
        if (ends.size() < 2 || Data.tidy(massOf(ends.get(1)) / massOf(ends.get(0))) <= WORST_RATIO) {
            return Optional.empty();
        }
        BodyPlan light = ends.get(0);
        BodyPlan heavy = ends.get(1);
        double lighter = Words.rounded(massOf(light) * GOOD_RATIO);
        return Optional.of(Problem.warning("It ties " + describe(heavy) + " to " + describe(light) + ", which is "
                        + Words.number(massOf(heavy) / massOf(light))
                        + " times lighter, so the rig may stretch or shake. Keep jointed masses within "
                        + Words.number(WORST_RATIO) + " times of each other.")
                .on(joint.id())
                .involving(light.id(), heavy.id())
                .about("Joints between very unequal masses")
                .withFix(Fix.of("Add mass to light parts", old -> weighDown(old, heavy)))
                .withFix(Fix.of(
                        "Lighten to " + Words.number(lighter) + " kg",
                        heavy.id(),
                        entity -> withMass(entity, heavy, lighter))));
    }

    private String describe(BodyPlan body) {
        return Words.name(scene, body.id()) + " (" + Words.number(massOf(body)) + " kg)";
    }

    /** Weighing down one link would only move the trouble to the next, so this takes the whole rig. */
    private Scene weighDown(Scene start, BodyPlan member) {
        Collection<BodyPlan> rig = rigOf(member);
        double heaviest = rig.stream().mapToDouble(MassRatios::massOf).max().orElseThrow();
        Scene edited = start;
        for (BodyPlan body : rig) {
            if (massOf(body) < heaviest / WORST_RATIO) {
                edited = edited.update(
                        body.id(), entity -> withMass(entity, body, Words.rounded(heaviest / GOOD_RATIO)));
            }
        }
        return edited;
    }

    private Collection<BodyPlan> rigOf(BodyPlan member) {
        Map<String, BodyPlan> rig = new LinkedHashMap<>();
        Deque<BodyPlan> open = new ArrayDeque<>(List.of(member));
        while (!open.isEmpty()) {
            BodyPlan body = open.remove();
            if (rig.put(body.id(), body) == null) {
                layout.jointsOf(body.id()).stream().flatMap(this::dynamicEnds).forEach(open::add);
            }
        }
        return rig.values();
    }

    private Stream<BodyPlan> dynamicEnds(JointPlan joint) {
        return Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                .map(layout::figure)
                .filter(Layout.Figure::isDynamic)
                .map(Layout.Figure::plan);
    }

    private static Entity withMass(Entity entity, BodyPlan body, double mass) {
        Entity weighed = entity.without(RigidBody.DENSITY).with(RigidBody.MASS, mass);
        return body.settings()
                .find(RigidBody.INERTIA)
                .map(inertia -> weighed.with(RigidBody.INERTIA, inertia.mul(mass / massOf(body), new Vector3d())))
                .orElse(weighed);
    }

    private static double massOf(BodyPlan body) {
        return body.mass().mass();
    }
}
