package dev.ballast.character.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.character.CharacterController;
import dev.ballast.character.Parkour;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.SlideRules;
import java.util.Optional;
import org.joml.Vector3d;

/** A character as its scene describes it. */
record Figure(Entity entity, BodyPlan body, ColliderPlan capsule, double gravity) {
    /** Returns the character of an entity, unless it lacks its body or its capsule. */
    static Optional<Figure> of(Blueprint blueprint, String id) {
        Entity entity = blueprint.scene().entity(id);
        double gravity =
                Math.max(0, -blueprint.settings().get(PhysicsSettings.GRAVITY).y())
                        * entity.get(CharacterController.GRAVITY_SCALE);
        return blueprint
                .body(id)
                .filter(body -> body.type() == BodyType.KINEMATIC && entity.get(Collider.SHAPE) == ShapeKind.CAPSULE)
                .flatMap(body -> body.collider(id)
                        .filter(collider -> !collider.isSensor())
                        .map(capsule -> new Figure(entity, body, capsule, gravity)));
    }

    double get(Property<Double> key) {
        return entity.get(key);
    }

    boolean isFlat() {
        return body.dimension() == Dimension.TWO_D;
    }

    boolean hasParkour() {
        return entity.has(Parkour.COMPONENT);
    }

    double radius() {
        return capsule.shape().bounds().max().x();
    }

    double height() {
        return capsule.shape().bounds().size().y;
    }

    double jumpSpeed() {
        return Math.sqrt(2 * gravity * get(CharacterController.JUMP_HEIGHT));
    }

    /** Returns the lowest point of the capsule, given where the body is. */
    Vector3d feet(Pose pose) {
        return pose.transform(capsule.pose().position()).sub(0, height() / 2, 0);
    }

    /** Returns the level way that the body faces. */
    Vector3d facing(Pose pose) {
        Vector3d ahead = Level.direction(pose.rotate(new Vector3d(0, 0, 1)));
        return isFlat() || ahead.lengthSquared() == 0 ? new Vector3d(1, 0, 0) : ahead;
    }

    SlideRules rules() {
        return SlideRules.PLAIN
                .withSlopeLimit(get(CharacterController.SLOPE_LIMIT))
                .withStepHeight(get(CharacterController.STEP_HEIGHT))
                .withSnap(get(CharacterController.GROUND_SNAP));
    }

    QueryFilter filter() {
        return QueryFilter.SOLIDS.metBy(body, capsule);
    }
}
