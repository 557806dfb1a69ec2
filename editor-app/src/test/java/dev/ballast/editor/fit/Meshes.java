package dev.ballast.editor.fit;

import dev.ballast.asset.Assets;
import dev.ballast.asset.MeshReader;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Models whose true shapes are known. */
final class Meshes {
    private static final int SIDES = 24;

    private Meshes() {}

    static TriangleMesh box(Vector3dc size, Pose pose) {
        return wrap(Bounds.around(size.div(2, new Vector3d())).corners(), pose);
    }

    static TriangleMesh cylinder(double radius, double height, Pose pose) {
        return wrap(rings(radius, height / 2).toList(), pose);
    }

    static TriangleMesh capsule(double radius, double height, Pose pose) {
        return wrap(
                IntStream.rangeClosed(0, 4)
                        .mapToObj(i -> i * Math.PI / 8)
                        .flatMap(latitude ->
                                rings(radius * Math.cos(latitude), height / 2 - radius + radius * Math.sin(latitude)))
                        .toList(),
                pose);
    }

    /** Returns a project with the sample models, and these meshes as "0.made", "1.made" and so on. */
    static Project projectWith(TriangleMesh... meshes) {
        Project samples = Project.defaults().withRoot(Path.of(System.getProperty("ballast.root"), "scenes"));
        MeshReader reader = new MeshReader() {
            @Override
            public List<String> extensions() {
                return List.of("made", "obj");
            }

            @Override
            public TriangleMesh read(InputStream in) throws IOException {
                String path = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                return path.endsWith(".obj") ? samples.assets().mesh(path) : meshes[path.charAt(0) - '0'];
            }
        };
        return samples.withAssets(
                Assets.from(path -> new ByteArrayInputStream(path.getBytes(StandardCharsets.UTF_8)), List.of(reader)));
    }

    static Entity model(String id, String path) {
        return Entity.of(id).with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, path);
    }

    private static Stream<Vector3dc> rings(double radius, double height) {
        return IntStream.range(0, 2 * SIDES)
                .mapToObj(i -> new Vector3d(radius, i < SIDES ? height : -height, 0).rotateY(i * 2 * Math.PI / SIDES));
    }

    private static TriangleMesh wrap(List<Vector3dc> points, Pose pose) {
        return ConvexHulls.around(points.stream().map(pose::transform).toList()).orElseThrow();
    }
}
