package dev.ballast.formats.internal.nodes;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.model.Transform;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns the shapes that the extensions describe into colliders. */
final class Geometry {
    private static final int SIDES = 16;
    private static final int RINGS = 8;
    private static final double ENDLESS = 1000;
    private static final double THIN = 0.01;

    /** A collider, and its place in the node where it is not the node's own. */
    record Piece(Component collider, Optional<Transform> place) {
        static List<Piece> whole(Component collider) {
            return List.of(new Piece(collider, Optional.empty()));
        }
    }

    private final NodeTree tree;
    private final Dialect dialect;
    private final Consumer<String> note;

    Geometry(NodeTree tree, Dialect dialect, Consumer<String> note) {
        this.tree = tree;
        this.dialect = dialect;
        this.note = note;
    }

    static Component of(ShapeKind kind) {
        return Component.named(Collider.COMPONENT.name()).with(Collider.SHAPE, kind);
    }

    static Component mesh(String path, boolean convex) {
        return of(convex ? ShapeKind.HULL : ShapeKind.MESH).with(Collider.MESH, path);
    }

    static boolean isIn(Part geometry) {
        return Stream.of("shape", "mesh", "node").map(geometry::get).anyMatch(Part::isIndex);
    }

    List<Piece> piecesOf(Part geometry) {
        boolean convex = geometry.get("convexHull").flag();
        if (geometry.get("shape").isIndex()) {
            return shape(dialect.shapesOf(tree.file()).namedBy(geometry.get("shape")));
        }
        return geometry.get("mesh").isIndex()
                ? meshNamedBy(geometry.get("mesh"), convex)
                : below(tree.namedBy(geometry.get("node")), convex);
    }

    private List<Piece> shape(Part shape) {
        String type = shape.get("type").word("");
        Part values = shape.get(type);
        return switch (type) {
            case "box" -> Piece.whole(of(ShapeKind.BOX).with(Collider.SIZE, size(values.get("size"))));
            case "sphere" ->
                Piece.whole(of(ShapeKind.SPHERE)
                        .with(Collider.RADIUS, values.get("radius").amount(0.5)));
            case "capsule", "cylinder" -> Piece.whole(round(values, type.equals("capsule")));
            case "plane" -> Piece.whole(plane(values));
            case "convex", "trimesh" -> meshNamedBy(values.get("mesh"), type.equals("convex"));
            default -> {
                note.accept("Shapes of the unknown type " + Data.describe(type) + " were left out.");
                yield List.of();
            }
        };
    }

    private static Vector3dc size(Part size) {
        size.items().forEach(side -> side.amount(0));
        return size.vector().orElse(new Vector3d(1));
    }

    /** Godot gives one radius and a capsule's whole height. The others give two radii, and the height between the caps' centres. */
    private Component round(Part values, boolean capsule) {
        boolean khr = dialect == Dialect.KHR;
        boolean godot = values.has("radius") && !values.has("radiusTop") && !values.has("radiusBottom");
        double radius = values.get("radius").amount(khr ? 0.25 : 0.5);
        double top = values.get("radiusTop").amount(radius);
        double bottom = values.get("radiusBottom").amount(radius);
        double height = values.get("height").amount(khr ? 0.5 : capsule && !godot ? 1 : 2);
        if (top != bottom) {
            note.accept("Tapered capsules and cylinders became hulls of " + SIDES + " sides.");
            return hull(Stream.concat(end(top, height / 2, capsule), end(bottom, -height / 2, capsule))
                    .toList());
        }
        double whole = !capsule ? height : godot ? Math.max(height, 2 * top) : Tidy.number(height + 2 * top);
        return capsule && whole <= 2 * top
                ? of(ShapeKind.SPHERE).with(Collider.RADIUS, top)
                : of(capsule ? ShapeKind.CAPSULE : ShapeKind.CYLINDER)
                        .with(Collider.RADIUS, top)
                        .with(Collider.HEIGHT, whole);
    }

    /** Returns points on a ball or on a level circle. */
    private static Stream<Vector3dc> end(double radius, double height, boolean ball) {
        return IntStream.rangeClosed(0, ball ? RINGS : 0)
                .mapToObj(ring -> ball ? Math.PI * ring / RINGS - Math.PI / 2 : 0)
                .flatMap(latitude -> IntStream.range(0, SIDES)
                        .mapToObj(side -> new Vector3d(
                                        radius * Math.cos(latitude), height + radius * Math.sin(latitude), 0)
                                .rotateY(2 * Math.PI * side / SIDES)));
    }

    private static Component hull(List<Vector3dc> points) {
        List<Vector3dc> outer =
                ConvexHulls.around(points).map(TriangleMesh::vertices).orElse(points);
        return of(ShapeKind.HULL)
                .with(
                        Collider.POINTS,
                        outer.stream().<Vector3dc>map(Tidy::vector).distinct().toList());
    }

    private Component plane(Part values) {
        note.accept("Planes became boxes, 1 km long where they had no end.");
        double x = values.get("sizeX").amount(ENDLESS);
        double z = values.get("sizeZ").amount(ENDLESS);
        boolean twoSided = values.get("doubleSided").flag();
        double thickness = twoSided ? THIN : Tidy.number(Math.max(THIN, Math.min(x, z) / 100));
        return of(ShapeKind.BOX)
                .with(Collider.SIZE, new Vector3d(x, thickness, z))
                .with(Collider.OFFSET, new Vector3d(0, twoSided ? 0 : -thickness / 2, 0));
    }

    private List<Piece> meshNamedBy(Part index, boolean convex) {
        Optional<String> mesh = index.isIndex() ? tree.meshNamedBy(index) : Optional.empty();
        return mesh.map(path -> Piece.whole(mesh(path, convex))).orElseGet(this::none);
    }

    /** A node stands for all the meshes on and below it, as they lie in its own space. */
    private List<Piece> below(Node top, boolean convex) {
        List<Node> holders = tree.subtree(top).stream()
                .filter(node -> node.mesh().isPresent())
                .toList();
        if (holders.isEmpty()) {
            return none();
        }
        if (holders.equals(List.of(top))) {
            return Piece.whole(mesh(top.mesh().orElseThrow(), convex));
        }
        if (convex) {
            return Piece.whole(
                    hull(holders.stream().flatMap(node -> verticesIn(top, node)).toList()));
        }
        return holders.stream()
                .map(node -> new Piece(
                        mesh(node.mesh().orElseThrow(), false), Optional.of(Transform.of(placeIn(top, node)))))
                .toList();
    }

    private Stream<Vector3dc> verticesIn(Node top, Node node) {
        Matrix4d place = placeIn(top, node);
        return tree.trianglesOf(node.mesh().orElseThrow()).vertices().stream()
                .map(vertex -> place.transformPosition(vertex, new Vector3d()));
    }

    private static Matrix4d placeIn(Node top, Node node) {
        Matrix4d place = new Matrix4d();
        node.upward()
                .takeWhile(step -> !step.equals(top))
                .forEach(step -> place.mulLocalAffine(step.local().toMatrix()));
        return place;
    }

    private List<Piece> none() {
        note.accept("Colliders whose meshes have no triangles were left out.");
        return List.of();
    }
}
