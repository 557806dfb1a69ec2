package dev.ballast.formats.internal.tiled;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.project.Project;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes the colliders of pieces, and leaves out those that no engine could take. */
final class Colliders {
    /** No box, circle or line that is this many metres across can be too small. */
    private static final double AMPLE = 0.05;

    private final Scale scale;
    private final Draft draft;
    private final Project project = Project.defaults();
    private final Map<Component, Boolean> sound = new HashMap<>();

    Colliders(Scale scale, Draft draft) {
        this.scale = scale;
        this.draft = draft;
    }

    /** The subject is what a note calls their owner. */
    List<Component> of(List<Piece> pieces, String subject) {
        List<Component> colliders = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.figure() instanceof Figure.Line && piece.traits().bodyType() == BodyType.DYNAMIC) {
                draft.notes().add("Lines have no inside, so they were left off dynamic bodies.", subject);
                continue;
            }
            List<Entity> shapes = shapesOf(piece.figure(), subject);
            List<Entity> kept = shapes.stream().filter(this::isSound).toList();
            if (kept.size() < Math.max(1, shapes.size())) {
                draft.notes().add("Shapes that are too small or too thin to collide were left out.", subject);
            }
            kept.forEach(shape -> colliders.add(colliderOf(piece.traits().onCollider(shape))));
        }
        return colliders;
    }

    /** Adds an entity with its only collider on it, or with several below it. */
    void add(Entity entity, List<Component> colliders, String parent) {
        draft.add(colliders.size() == 1 ? entity.with(colliders.get(0)) : entity, parent);
        for (int i = 0; colliders.size() > 1 && i < colliders.size(); i++) {
            draft.add(
                    Entity.of(draft.claim(entity.id() + " shape " + (i + 1)))
                            .with(Entity.NAME, "Shape " + (i + 1))
                            .with(colliders.get(i)),
                    entity.id());
        }
    }

    private List<Entity> shapesOf(Figure figure, String subject) {
        if (figure instanceof Figure.Line line) {
            Entity chain = shaped(ShapeKind.CHAIN)
                    .with(
                            Collider.POINTS,
                            line.points().stream().map(scale::point).toList());
            return List.of(line.loop() ? chain.with(Collider.LOOP, true) : chain);
        }
        if (figure instanceof Figure.Framed framed) {
            if (framed.isPrimitive()) {
                return List.of(primitive(framed));
            }
            if (framed.kind() != Figure.Kind.RECTANGLE) {
                draft.notes().add("Ellipses and stretched capsules became polygons.", subject);
            }
        }
        return Areas.withoutHoles(figure.area()).stream()
                .map(polygon -> shaped(ShapeKind.POLYGON)
                        .with(
                                Collider.POINTS,
                                Stream.of(polygon.getCoordinates())
                                        .limit(polygon.getNumPoints() - 1L)
                                        .map(scale::point)
                                        .toList()))
                .toList();
    }

    private Entity primitive(Figure.Framed figure) {
        Vector2d size = figure.size();
        double degrees = Math.toDegrees(figure.radians());
        Entity shape = switch (figure.kind()) {
            case RECTANGLE ->
                Scale.turned(
                        Entity.of("shape")
                                .with(Collider.SIZE, new Vector3d(scale.metres(size.x), scale.metres(size.y), 1)),
                        Collider.ROTATION,
                        degrees);
            case ELLIPSE -> shaped(ShapeKind.SPHERE).with(Collider.RADIUS, scale.metres(size.x / 2));
            case CAPSULE ->
                Scale.turned(
                        shaped(ShapeKind.CAPSULE)
                                .with(Collider.RADIUS, scale.metres(Math.min(size.x, size.y) / 2))
                                .with(Collider.HEIGHT, scale.metres(Math.max(size.x, size.y))),
                        Collider.ROTATION,
                        size.x > size.y ? degrees - 90 : degrees);
        };
        Vector3dc offset = scale.point(figure.center());
        return offset.lengthSquared() == 0 ? shape : shape.with(Collider.OFFSET, offset);
    }

    private boolean isSound(Entity shape) {
        List<Vector3dc> points = shape.get(Collider.POINTS);
        if (shape.get(Collider.SHAPE) == ShapeKind.CHAIN
                && points.stream().anyMatch(point -> point.distance(points.get(0)) > AMPLE)) {
            return true;
        }
        return sound.computeIfAbsent(
                colliderOf(shape),
                unused -> Blueprint.of(Scene.of(shape.with(Space2d.COMPONENT)), project).problems().stream()
                        .noneMatch(Problem::isError));
    }

    private static Entity shaped(ShapeKind kind) {
        return Entity.of("shape").with(Collider.SHAPE, kind);
    }

    private static Component colliderOf(Entity shape) {
        return shape.component(Collider.COMPONENT.name()).orElseThrow();
    }
}
