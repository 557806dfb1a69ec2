package dev.ballast.blueprint;

import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;

/** What can be wrong with the two ends of a joint, and how to mend it. */
final class JointEnds {
    private static final String NOBODY = "Joints to nobody";

    private final String id;

    JointEnds(String jointId) {
        id = jointId;
    }

    Mistake empty(Property<String> key) {
        return new Mistake(Problem.error("The joint holds nothing. Choose an entity for \"" + key.key() + "\".")
                .about(NOBODY)
                .withFix(removal()));
    }

    Mistake missing(Property<String> key, String named) {
        return loose(
                key,
                Problem.error("\"" + key.key() + "\" names " + Data.describe(named)
                        + ", which is not in the scene. Choose another entity."));
    }

    Mistake bodiless(Property<String> key, Entity named) {
        Problem problem = Problem.error("\"" + key.key() + "\" names " + Data.describe(named.displayName())
                        + ", which has no working rigid body or collider. Give it one, or choose another entity.")
                .involving(named.id());
        return loose(key, problem);
    }

    Mistake onOneBody() {
        return new Mistake(Problem.error(
                        "Both ends of the joint are on the same body. Choose two bodies, or leave out \"body1\" to use the fixed world.")
                .withFix(toTheWorld())
                .withFix(removal()));
    }

    Mistake inTwoWorlds() {
        return new Mistake(Problem.error(
                        "The joint ties the 2D world to the 3D world, which never meet. Put both bodies in one of them.")
                .withFix(toTheWorld())
                .withFix(removal()));
    }

    Problem nothingToMove(BodyPlan second) {
        Problem problem = Problem.warning(
                        "Neither end of the joint is a dynamic body, so it has nothing to move. Make one of them dynamic.")
                .involving(second.id());
        boolean canMove = second.colliders().stream()
                .noneMatch(
                        collider -> collider.shape() instanceof Shape.Mesh || collider.shape() instanceof Shape.Chain);
        return (canMove
                        ? problem.withFix(Fix.of(
                                "Make body 2 dynamic",
                                second.id(),
                                body -> body.with(RigidBody.COMPONENT).without(RigidBody.TYPE)))
                        : problem)
                .withFix(removal());
    }

    private Mistake loose(Property<String> key, Problem problem) {
        return new Mistake((key == Joint.BODY1 ? problem.withFix(toTheWorld()) : problem)
                .about(NOBODY)
                .withFix(removal()));
    }

    /** The first anchor was in the space of the body that goes, so it goes too. */
    private Fix toTheWorld() {
        return Fix.of(
                "Hang it from the world",
                id,
                joint -> joint.without(Joint.BODY1).without(Joint.ANCHOR1));
    }

    /** An entity that is more than a joint keeps the rest. */
    private Fix removal() {
        return Fix.of("Remove the joint", scene -> {
            if (!scene.contains(id)) {
                return scene;
            }
            Entity rest = scene.entity(id).withoutComponent(Joint.COMPONENT.name());
            return rest.components().isEmpty() && scene.children(id).isEmpty() ? scene.remove(id) : scene.replace(rest);
        });
    }
}
