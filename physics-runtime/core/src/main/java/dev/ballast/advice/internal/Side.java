package dev.ballast.advice.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.internal.BackendFit;
import dev.ballast.component.Collider;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One of the two entities of a {@link CollisionQuestion}, and the colliders that it stands for. */
final class Side {
    private final Blueprint blueprint;
    private final Scene scene;
    private final String id;
    private final List<String> colliders;

    /** An entity stands for the colliders on and below it. One with none, such as a body's model, stands for its body's. */
    Side(Blueprint blueprint, String id) {
        this.blueprint = blueprint;
        this.id = id;
        scene = blueprint.scene();
        List<String> below = scene.subtree(id).stream()
                .filter(entity -> entity.has(Collider.COMPONENT))
                .map(Entity::id)
                .toList();
        colliders = below.isEmpty()
                ? blueprint.bodyOf(id).stream()
                        .flatMap(body -> body.colliders().stream())
                        .map(ColliderPlan::id)
                        .toList()
                : below;
    }

    Stream<String> bodies() {
        return colliders.stream()
                .flatMap(collider -> blueprint.bodyOf(collider).stream())
                .map(BodyPlan::id)
                .distinct();
    }

    /** Returns the colliders that the engine is given: the solid ones, or else the sensors. */
    List<Piece> pieces(Layout layout) {
        Set<String> wanted = Set.copyOf(colliders);
        List<Piece> given = bodies().flatMap(body -> layout.figure(body).pieces().stream())
                .filter(piece -> wanted.contains(piece.id()) && isGiven(piece))
                .toList();
        List<Piece> solids =
                given.stream().filter(piece -> !piece.plan().isSensor()).toList();
        return solids.isEmpty() ? given : solids;
    }

    private boolean isGiven(Piece piece) {
        Dimension dimension = piece.body().dimension();
        return piece.plan().isSensor()
                || blueprint
                        .project()
                        .backends()
                        .choose(dimension, blueprint.settings().get(PhysicsSettings.backend(dimension)))
                        .map(engine ->
                                BackendFit.of(engine).collidersOf(piece.body()).contains(piece.plan()))
                        .orElse(true);
    }

    /** Says why it has no collider that works. The error may be that of an entity above. */
    Verdict absence() {
        Optional<Problem> error = colliders.stream()
                .flatMap(collider -> Stream.concat(Stream.of(collider), scene.path(collider).stream()))
                .flatMap(entity -> blueprint.problemsOf(entity).stream())
                .filter(Problem::isError)
                .findFirst();
        if (error.isEmpty()) {
            return Verdict.no(
                    Words.name(scene, id) + " has no collider, on it or below it, so there is nothing to touch.",
                    BareBodies.addBox(blueprint, id));
        }
        Problem problem = KeyFixes.addTo(new MissingModels(blueprint, null).withFixes(error.get()), blueprint);
        String where = problem.entity()
                .filter(other -> !other.equals(id))
                .map(other -> " on " + Words.name(scene, other))
                .orElse("");
        return new Verdict(
                false,
                "An error" + where + " keeps " + Words.name(scene, id) + " out of the simulation: " + problem.message(),
                problem.fixes());
    }
}
