package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Finds the bones that are far heavier or lighter than one they are jointed to. Of two, the one whose mass suits its size less is at fault. */
final class Masses {
    static final String TOPIC = "Bad mass ratio";

    private static final double WORST_RATIO = 25;
    private static final double GOOD_RATIO = 10;

    private final Blueprint standing;
    private final List<BodyPlan> bones;

    private Masses(Blueprint standing) {
        this.standing = standing;
        bones = standing.bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .toList();
    }

    /** Returns the worst one, whose fix may cure others too. */
    static List<Problem> worstOf(Blueprint standing) {
        Masses masses = new Masses(standing);
        return masses.bones.stream()
                .flatMap(bone -> masses.neighboursOf(bone).map(other -> List.of(bone, other)))
                .filter(pair -> ratio(pair.get(0), pair.get(1)) > WORST_RATIO)
                .max(Comparator.comparingDouble(pair -> ratio(pair.get(0), pair.get(1))))
                .map(pair -> masses.problemOf(pair.get(0), pair.get(1)))
                .stream()
                .toList();
    }

    static double heaviestBeside(BodyPlan bone, Blueprint standing) {
        return new Masses(standing)
                .neighboursOf(bone)
                .mapToDouble(Masses::massOf)
                .max()
                .orElse(0);
    }

    /** An inertia that is given grows with the mass. */
    static Entity withMass(Entity bone, BodyPlan body, double mass) {
        Entity weighed = bone.without(RigidBody.DENSITY).with(RigidBody.MASS, mass);
        return body.settings()
                .find(RigidBody.INERTIA)
                .map(inertia -> weighed.with(RigidBody.INERTIA, inertia.mul(mass / massOf(body), new Vector3d())))
                .orElse(weighed);
    }

    private Problem problemOf(BodyPlan heavy, BodyPlan light) {
        boolean tooHeavy = massOf(heavy) / suitedTo(heavy) > suitedTo(light) / massOf(light);
        BodyPlan bone = tooHeavy ? heavy : light;
        BodyPlan other = tooHeavy ? light : heavy;
        double mass = Amounts.rounded(
                new Interval(massOf(other) / GOOD_RATIO, massOf(other) * GOOD_RATIO).clamp(suitedTo(bone)));
        return Problem.warning("At " + Amounts.mass(massOf(bone)) + " it is " + Amounts.number(ratio(heavy, light))
                        + (tooHeavy ? " times heavier than " : " times lighter than ")
                        + standing.scene().entity(other.id()).displayName()
                        + ", so their joint will stretch and shake.")
                .on(bone.id())
                .involving(other.id())
                .about(TOPIC)
                .withFix(Fix.of("Make it " + Amounts.mass(mass), bone.id(), entity -> withMass(entity, bone, mass)));
    }

    /** Returns the mass that a bone would have at the ragdoll's median density. */
    private double suitedTo(BodyPlan bone) {
        double[] densities = bones.stream()
                .mapToDouble(each -> massOf(each) / bulkOf(each))
                .sorted()
                .toArray();
        return densities[densities.length / 2] * bulkOf(bone);
    }

    private Stream<BodyPlan> neighboursOf(BodyPlan bone) {
        return bones.stream()
                .filter(other -> standing.joints().stream()
                        .anyMatch(joint -> ties(joint, bone, other) || ties(joint, other, bone)));
    }

    private static boolean ties(JointPlan joint, BodyPlan first, BodyPlan second) {
        return joint.body2().equals(second.id()) && joint.body1().equals(Optional.of(first.id()));
    }

    private static double bulkOf(BodyPlan bone) {
        return 1e-12
                + bone.colliders().stream()
                        .map(collider -> collider.shape().bounds().size())
                        .mapToDouble(size -> size.x * size.y * size.z)
                        .sum();
    }

    private static double ratio(BodyPlan heavy, BodyPlan light) {
        return massOf(heavy) / massOf(light);
    }

    private static double massOf(BodyPlan body) {
        return body.mass().mass();
    }
}
