package dev.ballast.navigation;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.debug.DebugScene;
import dev.ballast.feature.internal.Surroundings;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.Surfaces;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Entity;
import dev.ballast.water.Water;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.recast4j.recast.geom.TriMesh;

/** A collider as a bake sees it. A tile whose blocks are equal to what they were needs no new bake. */
record Block(Shape shape, Pose pose, boolean isObstacle) {
    private static final int SIDES = 16;
    /** An obstacle's place is rounded to this share of a cell, and its quaternion to the next, so that a tremble bakes nothing. */
    private static final double PLACE_STEP = 0.25;

    private static final double TURN_STEP = 0.002;

    /** Returns the solid colliders of static bodies, where they are placed. */
    static List<Block> groundOf(Blueprint blueprint, Grid grid) {
        Set<String> marked = markedIn(blueprint);
        return blueprint.bodies().stream()
                .filter(body -> body.type() == BodyType.STATIC)
                .flatMap(body -> body.colliders().stream()
                        .filter(collider ->
                                counts(body, collider, grid) && !collider.isSensor() && !marked.contains(collider.id()))
                        .map(collider -> new Block(collider.shape(), body.pose().mul(collider.pose()), false)))
                .toList();
    }

    /** Returns the marked colliders and water that are in the world, where they are now. */
    static List<Block> obstaclesOf(DebugScene scene, Grid grid) {
        List<Block> obstacles = new ArrayList<>();
        for (String id : markedIn(scene.blueprint())) {
            Entity entity = scene.blueprint().scene().entity(id);
            if (entity.has(Water.COMPONENT) && !scene.isStripped(id)) {
                Shape box = new Shape.Box(Surroundings.scaleOf(scene.blueprint(), id)
                        .mul(entity.get(Water.SIZE))
                        .div(2));
                obstacles.add(new Block(box, rounded(scene.worldPose(id), PLACE_STEP * grid.cell()), true));
            }
            scene.blueprint()
                    .bodyOf(id)
                    .ifPresent(body -> body.collider(id)
                            .filter(collider -> counts(body, collider, grid) && !scene.isStripped(id))
                            .ifPresent(collider -> obstacles.add(new Block(
                                    collider.shape(),
                                    rounded(scene.poseOf(body).mul(collider.pose()), PLACE_STEP * grid.cell()),
                                    true))));
        }
        return obstacles;
    }

    Bounds bounds() {
        return shape.bounds().at(pose);
    }

    /** Tells whether it has an inside, where nothing can walk. */
    boolean isFilled() {
        return !(shape instanceof Shape.Mesh);
    }

    /** Returns its triangles in the world. */
    TriMesh triangles() {
        TriangleMesh surface = Surfaces.of(shape, SIDES);
        float[] positions = new float[3 * surface.vertexCount()];
        Vector3d vertex = new Vector3d();
        for (int i = 0; i < surface.vertexCount(); i++) {
            System.arraycopy(Grid.floats(pose.transform(surface.vertex(i, vertex))), 0, positions, 3 * i, 3);
        }
        return new TriMesh(positions, surface.indices());
    }

    private static boolean counts(BodyPlan body, ColliderPlan collider, Grid grid) {
        return body.dimension() == Dimension.THREE_D && (collider.layers() & grid.layers()) != 0;
    }

    private static Set<String> markedIn(Blueprint blueprint) {
        return blueprint.idsWith(Obstacle.COMPONENT).stream()
                .flatMap(id -> blueprint.scene().subtree(id).stream())
                .map(Entity::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Pose rounded(Pose pose, double step) {
        DoubleUnaryOperator part = value -> Math.round(value / TURN_STEP) * TURN_STEP;
        Quaterniondc turn = pose.rotation();
        return Pose.of(
                pose.position().div(step, new Vector3d()).round().mul(step),
                new Quaterniond(
                                part.applyAsDouble(turn.x()),
                                part.applyAsDouble(turn.y()),
                                part.applyAsDouble(turn.z()),
                                part.applyAsDouble(turn.w()))
                        .normalize());
    }
}
