package dev.ballast.editor.edit;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.editor.document.Document;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where something that is being read from a file will stand: the point that was under the pointer when it was dropped.
 *
 * @param space the 2D space that a 2D thing goes into
 * @param onPlane the point in that space's plane
 * @param aimed whether the user pointed there
 */
public record Landing(Vector3dc point, Optional<String> space, Vector3dc onPlane, boolean aimed) {
    /** An entity that is ready to be added, whether all its bodies are 2D, and the diagonal of the box round them. */
    public record Standing(Entity entity, boolean flat, double size) {}

    public static Landing in(Document document) {
        Scene scene = document.scene();
        Optional<String> space = Spaces.forNewObject(scene, document.selection());
        Vector3dc point = rounded(document.drop().point());
        Vector3dc onPlane = space.map(id -> scene.worldPose(id).position().z())
                .<Vector3dc>map(z -> rounded(document.drop().onPlane(z)).setComponent(2, z))
                .orElse(point);
        return new Landing(point, space, onPlane, document.drop().isAimed());
    }

    /** Puts an entity's origin here, or higher where it would reach into the ground or into a moving body. This may read files. */
    public Standing stand(Entity entity, Blueprint scene) {
        List<BodyPlan> bodies = Blueprint.of(Scene.of(entity), scene.project()).bodies();
        boolean flat = !bodies.isEmpty() && bodies.stream().allMatch(body -> body.dimension() == Dimension.TWO_D);
        Optional<Bounds> box = bodies.stream()
                .flatMap(body -> body.colliders().stream().map(body::boundsOf))
                .reduce(Bounds::union);
        double lowest = Math.min(0, box.map(all -> all.min().y()).orElse(0.0));
        double size = box.map(all -> all.size().length()).orElse(0.0);
        Vector3d position = new Vector3d(flat ? onPlane : point).sub(0, lowest, 0);
        Scene placed = Scene.of(entity.with(Entity.POSITION, position));
        position.y += flat && aimed ? Stacking.liftFromGround(placed, scene) : Stacking.lift(placed, scene);
        position.y = Math.round(position.y * 1e4) / 1e4;
        return new Standing(entity.with(Entity.POSITION, Reparenting.tidy(position)), flat, size);
    }

    /** Adds the entity and selects it, in one undo step. */
    public void add(Document document, String label, Standing standing) {
        Scene scene = document.scene();
        Optional<String> home = space.filter(id -> standing.flat() && scene.contains(id));
        Entity entity = home.map(id -> Spaces.within(scene, id, standing.entity()))
                .map(placed -> placed.with(Entity.POSITION, Reparenting.tidy(placed.get(Entity.POSITION))))
                .orElse(standing.entity());
        Insertion.insert(document, label, Scene.of(entity), home.orElse(null), List.of(entity.id()));
    }

    private static Vector3d rounded(Vector3dc point) {
        return new Vector3d(point).mul(1000).round().div(1000);
    }
}
