package dev.ballast.ragdoll.internal.muscle;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The pairs of bones that a clip pushes into each other, as one made for a skin often does. They pass through each other while both
 * follow it, or they would fight. A pair is looked at when it touches.
 */
record Crossings(List<Pair> pairs) {
    static final Crossings NONE = new Crossings(List.of());

    record Pair(String a, String b) {}

    /** Returns those that go on for one more step, with any new ones, and lets them pass. */
    Crossings step(Simulation simulation, Limbs limbs, Stance stance, List<Pose> goals) {
        List<Pair> crossing = pairs.stream()
                .filter(pair -> follower(limbs, pair.a()).isPresent()
                        && follower(limbs, pair.b()).isPresent())
                .collect(Collectors.toCollection(ArrayList::new));
        for (int index = 0; index < limbs.size(); index++) {
            Limb limb = limbs.get(index);
            for (Contact contact : limb.role() == Role.LIMP ? List.<Contact>of() : simulation.contacts(limb.id())) {
                int other = simulation
                        .blueprint()
                        .bodyOf(contact.b())
                        .flatMap(body -> follower(limbs, body.id()))
                        .orElse(-1);
                if (other > index
                        && !crossing.contains(
                                new Pair(limb.id(), limbs.get(other).id()))) {
                    Pose beside = stance.poseOf(other)
                            .mul(inWorld(limbs, goals, other).inverse())
                            .mul(inWorld(limbs, goals, index));
                    if (reaches(simulation, limb.body(), beside, contact.b())) {
                        crossing.add(new Pair(limb.id(), limbs.get(other).id()));
                    }
                }
            }
        }
        crossing.forEach(pair -> simulation.push(Command.passThrough(pair.a(), pair.b())));
        return new Crossings(List.copyOf(crossing));
    }

    private static Optional<Integer> follower(Limbs limbs, String bone) {
        return limbs.indexOf(bone).filter(index -> limbs.get(index).role() != Role.LIMP);
    }

    private static Pose inWorld(Limbs limbs, List<Pose> goals, int index) {
        Limb limb = limbs.get(index);
        return limb.aimsInWorld()
                ? goals.get(index)
                : inWorld(limbs, goals, limb.parent()).mul(goals.get(index));
    }

    private static boolean reaches(Simulation simulation, BodyPlan body, Pose pose, String collider) {
        return body.colliders().stream()
                .anyMatch(own -> simulation
                        .queries(body.dimension())
                        .overlap(own.shape(), pose.mul(own.pose()), QueryFilter.SOLIDS)
                        .contains(collider));
    }
}
