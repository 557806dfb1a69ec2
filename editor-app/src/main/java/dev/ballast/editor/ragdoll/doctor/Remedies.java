package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What might cure a symptom, the likeliest and least sweeping first. Only a trial tells which does. */
final class Remedies {
    /** A fix of the bone that is to blame, and a sentence on why it is. */
    record Remedy(String bone, String cause, Fix fix) {}

    private static final int MOST_SUSPECTS = 3;
    private static final double THINNEST = 0.1;

    private final Blueprint standing;
    private final Scene scene;
    private final Symptom symptom;

    private Remedies(Blueprint standing, Symptom symptom) {
        this.standing = standing;
        this.symptom = symptom;
        scene = standing.scene();
    }

    static List<Remedy> of(Symptom symptom, Blueprint standing) {
        Remedies all = new Remedies(standing, symptom);
        List<Stream<Remedy>> kinds = switch (symptom.kind()) {
            case STRETCH -> List.of(all.thickening(), all.motorsOff(), all.weighting(), all.substeps());
            case LIMIT -> List.of(all.hardening(), all.motorsOff(), all.thickening(), all.weighting(), all.substeps());
            case JITTER -> List.of(all.motorsOff(), all.deadening(), all.thickening(), all.calming(), all.substeps());
        };
        return kinds.stream().flatMap(Function.identity()).toList();
    }

    private Stream<Remedy> hardening() {
        return Stream.of(scene.entity(symptom.bone()))
                .filter(bone -> bone.get(Joint.COMPLIANCE) > 0)
                .map(bone -> remedy(
                        bone, "Its limits are soft.", "Make the limits hard", old -> old.without(Joint.COMPLIANCE)));
    }

    private Stream<Remedy> motorsOff() {
        return suspects(bone -> bone.get(Joint.MOTOR_MAX_FORCE) > 0)
                .map(bone -> remedy(
                        bone,
                        "Its joint has a motor that keeps pushing.",
                        "Switch the motor off",
                        old -> old.without(Joint.MOTOR_MAX_FORCE)));
    }

    private Stream<Remedy> deadening() {
        List<String> bouncy = nearestFirst()
                .filter(bone -> bone.get(Collider.RESTITUTION) > 0)
                .map(Entity::id)
                .toList();
        return bouncy.stream()
                .limit(1)
                .map(bone -> new Remedy(
                        bone,
                        "It is bouncy.",
                        ofAll("Take the bounce out", bouncy, old -> old.without(Collider.RESTITUTION))));
    }

    /** A thin bone has next to no inertia about its length, so that the lightest touch spins it. */
    private Stream<Remedy> thickening() {
        return suspects(bone -> bone.get(Collider.SHAPE) == ShapeKind.CAPSULE
                        && bone.get(Collider.RADIUS) < THINNEST / 2 * bone.get(Collider.HEIGHT))
                .map(bone -> {
                    double radius = Amounts.rounded(1.5 * THINNEST * bone.get(Collider.HEIGHT));
                    return remedy(
                            bone,
                            "It is too thin to hold steady.",
                            "Thicken it to " + Amounts.length(2 * radius),
                            old -> old.with(Collider.RADIUS, radius));
                });
    }

    private Stream<Remedy> weighting() {
        return standing.joint(symptom.bone()).stream()
                .flatMap(joint -> Stream.concat(joint.body1().stream(), Stream.of(joint.body2())))
                .flatMap(id -> standing.body(id).stream())
                .min(Comparator.comparingDouble(body -> body.mass().mass()))
                .stream()
                .flatMap(light -> Stream.of(2, 4).map(factor -> {
                    double mass = Amounts.rounded(
                            factor * Math.max(light.mass().mass(), Masses.heaviestBeside(light, standing) / 6));
                    return remedy(
                            scene.entity(light.id()),
                            "It is too light for its load.",
                            "Make it " + Amounts.mass(mass),
                            old -> Masses.withMass(old, light, mass));
                }));
    }

    private Stream<Remedy> calming() {
        List<String> all = nearestFirst().map(Entity::id).toList();
        String cause = "Too little slows it down.";
        return Stream.of(
                remedy(scene.entity(symptom.bone()), cause, "Add friction and damping", this::calmed),
                new Remedy(symptom.bone(), cause, ofAll("Add friction to all bones", all, this::calmed)));
    }

    /** Friction bears a tenth of the weight of all that hangs from the bone, held out level. */
    private Entity calmed(Entity bone) {
        Vector3dc pivot = standing.worldPose(bone.id()).position();
        double leverage = scene.subtree(bone.id()).stream()
                .flatMap(below -> standing.body(below.id()).stream())
                .mapToDouble(body -> body.mass().mass()
                        * body.pose().transform(body.mass().frame().position()).distance(pivot))
                .sum();
        double friction = Amounts.rounded(0.1
                * leverage
                * standing.settings().get(PhysicsSettings.GRAVITY).length());
        Entity damped = bone.with(RigidBody.ANGULAR_DAMPING, Math.max(3, bone.get(RigidBody.ANGULAR_DAMPING)));
        return bone.has(Joint.COMPONENT)
                ? damped.with(Joint.FRICTION, Math.max(friction, bone.get(Joint.FRICTION)))
                : damped;
    }

    private Stream<Remedy> substeps() {
        int now = standing.settings().get(PhysicsSettings.SUBSTEPS);
        return Stream.of(2 * now, 4 * now, 8 * now)
                .filter(count -> PhysicsSettings.SUBSTEPS.range().contains(count))
                .map(count -> new Remedy(
                        symptom.bone(),
                        "The engine's steps are too coarse for it.",
                        Fix.of(
                                "Give the scene " + count + " substeps",
                                old -> old.withSettings(old.settings().with(PhysicsSettings.SUBSTEPS, count)))));
    }

    private Stream<Entity> suspects(Predicate<Entity> suspicious) {
        return nearestFirst().filter(suspicious).limit(MOST_SUSPECTS);
    }

    private Stream<Entity> nearestFirst() {
        List<String> path = scene.path(symptom.bone());
        return standing.bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .map(body -> scene.entity(body.id()))
                .sorted(Comparator.comparingLong(bone -> scene.path(bone.id()).stream()
                        .mapToLong(id -> path.contains(id) ? -1 : 1)
                        .sum()));
    }

    private static Remedy remedy(Entity bone, String cause, String label, UnaryOperator<Entity> edit) {
        return new Remedy(bone.id(), cause, Fix.of(label, bone.id(), edit));
    }

    private static Fix ofAll(String label, List<String> bones, UnaryOperator<Entity> edit) {
        return Fix.of(label, start -> {
            Scene edited = start;
            for (String bone : bones) {
                edited = edited.update(bone, edit);
            }
            return edited;
        });
    }
}
