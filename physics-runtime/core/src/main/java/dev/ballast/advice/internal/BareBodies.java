package dev.ballast.advice.internal;

import dev.ballast.asset.Assets;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Bounds;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Finds the bodies that nothing can touch. */
final class BareBodies {
    private static final double THINNEST_BOX = 0.01;

    private BareBodies() {}

    static Stream<Problem> problems(Blueprint blueprint, Layout layout) {
        return layout.figures().stream()
                .filter(figure -> figure.solids().isEmpty()
                        && !isPartOfRig(figure, layout)
                        && !hasBrokenCollider(blueprint, figure))
                .flatMap(figure -> problemOf(blueprint, figure, layout).stream());
    }

    /** A post that joints hang from, and a link between two joints, need no shape. */
    private static boolean isPartOfRig(Layout.Figure figure, Layout layout) {
        return layout.jointsOf(figure.id()).size() > (figure.isDynamic() ? 1 : 0);
    }

    /** Such a collider has an error of its own, which says more. */
    private static boolean hasBrokenCollider(Blueprint blueprint, Layout.Figure figure) {
        return blueprint.scene().subtree(figure.id()).stream()
                .anyMatch(entity -> entity.has(Collider.COMPONENT)
                        && blueprint.problemsOf(entity.id()).stream().anyMatch(Problem::isError));
    }

    private static Optional<Problem> problemOf(Blueprint blueprint, Layout.Figure figure, Layout layout) {
        String id = figure.id();
        if (figure.pieces().isEmpty()) {
            return Optional.of(Problem.warning(
                            "The body has no collider, so it touches nothing. Add one to it, or to an entity below it.")
                    .on(id)
                    .about("Bodies with no collider")
                    .withFix(addBox(blueprint, id)));
        }
        boolean falls = figure.isDynamic()
                && layout.jointsOf(id).isEmpty()
                && blueprint.settings().get(PhysicsSettings.GRAVITY).length()
                                * figure.plan().settings().get(RigidBody.GRAVITY_SCALE)
                        != 0;
        return falls
                ? Optional.of(Problem.warning(
                                "The body has only sensors, so it falls through everything. Make it kinematic, or give it a solid collider.")
                        .on(id)
                        .about("Falling bodies with only sensors")
                        .withFix(Fix.of(
                                "Make it kinematic", id, entity -> entity.with(RigidBody.TYPE, BodyType.KINEMATIC))))
                : Optional.empty();
    }

    /** Returns the fix that gives an entity a box: around the model that it shows, or else of a metre. */
    static Fix addBox(Blueprint blueprint, String id) {
        return Fix.of(
                "Add a box collider",
                id,
                entity -> boxed(entity, blueprint.project().assets()));
    }

    static Entity boxed(Entity entity, Assets assets) {
        Entity boxed = entity.with(Collider.COMPONENT);
        try {
            if (entity.get(Visual.MESH).isEmpty()) {
                return boxed;
            }
            Bounds bounds = assets.mesh(entity.get(Visual.MESH)).bounds();
            return boxed.with(Collider.SIZE, Edits.tidy(bounds.size().max(new Vector3d(THINNEST_BOX))))
                    .with(Collider.OFFSET, Edits.tidy(bounds.center()));
        } catch (IOException reportedOnItsOwn) {
            return boxed;
        }
    }
}
