package dev.ballast.editor.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.ConvexDecomposer;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FitterTest {
    private static final Entity MODEL = Meshes.model("it", "0.made");
    private static final Vector3dc ONE = new Vector3d(1);

    static Stream<Pose> poses() {
        Random random = new Random(3);
        return Stream.concat(
                Stream.of(
                        Pose.IDENTITY,
                        Pose.of(new Vector3d(3, -2, 1), Rotations.fromAngles(0, Math.toRadians(0.5), 0))),
                Stream.generate(() -> Pose.of(
                                new Vector3d(random.nextDouble(5), 1, -2),
                                Rotations.fromAngles(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6))))
                        .limit(4));
    }

    @ParameterizedTest
    @MethodSource("poses")
    void aBoxComesOutAsThatBox(Pose pose) throws Exception {
        for (Vector3dc size : List.of(ONE, new Vector3d(2, 0.1, 0.7))) {
            TriangleMesh mesh = Meshes.box(size, pose);
            Fit fit = fit(FitKind.BOX, mesh, Scene.of(MODEL));
            Component box = fit.forms().get(0);

            assertThat(Meshes.box(box.get(Collider.SIZE), Pose.of(box.get(Collider.OFFSET), box.get(Collider.ROTATION)))
                            .vertices())
                    .allMatch(corner -> mesh.vertices().stream().anyMatch(vertex -> vertex.distance(corner) < 2e-4));
            assertThat(fit.error().describe()).isEqualTo("exact.");
        }
    }

    @ParameterizedTest
    @MethodSource("poses")
    void roundShapesComeOutAsThemselves(Pose pose) throws Exception {
        assertRound(FitKind.SPHERE, Meshes.capsule(0.7, 1.4, pose), 0.7, 2, pose);
        assertRound(FitKind.CAPSULE, Meshes.capsule(0.3, 1.8, pose), 0.3, 1.8, pose);
        assertRound(FitKind.CAPSULE, Meshes.capsule(0.5, 1.2, pose), 0.5, 1.2, pose);
        assertRound(FitKind.CYLINDER, Meshes.cylinder(0.4, 0.2, pose), 0.4, 0.2, pose);
        assertRound(FitKind.CYLINDER, Meshes.cylinder(0.5, 1, pose), 0.5, 1, pose);
        assertRound(FitKind.CYLINDER, Meshes.cylinder(0.05, 3, pose), 0.05, 3, pose);
    }

    @Test
    void theNumbersAreThoseThatAPersonWouldType() throws Exception {
        Pose turned = Pose.of(new Vector3d(0, 0.5, 0), Rotations.fromAngles(0, Math.toRadians(30), 0));

        assertThat(fit(FitKind.BOX, Meshes.box(new Vector3d(2, 1, 0.3), turned), Scene.of(MODEL))
                        .forms()
                        .get(0)
                        .data())
                .isEqualTo(Map.of(
                        "size",
                        List.of(2.0, 1.0, 0.3),
                        "offset",
                        List.of(0.0, 0.5, 0.0),
                        "rotation",
                        List.of(0.0, 30.0, 0.0)));
    }

    @Test
    void theErrorIsADistanceInTheSceneWithItsScale() throws Exception {
        FitError error = fit(
                        FitKind.SPHERE,
                        Meshes.box(ONE, Pose.IDENTITY),
                        Scene.of(MODEL.with(Entity.SCALE, new Vector3d(-2, 2, 2))))
                .error();

        assertThat(error.widestGap()).isCloseTo(Math.sqrt(3) - 1, within(0.005));
        assertThat(error.deepestPoke()).isLessThan(1e-6);
        assertThat(error.describe()).startsWith("loose. Things stop up to 73 cm short of the model");
    }

    @Test
    void aColliderThatIsTooSmallLetsThingsSinkIn() {
        Piece low = new Piece(new Shape.Box(new Vector3d(0.5, 0.4, 0.5)), Pose.IDENTITY);

        assertThat(FitGauge.measure(
                                Meshes.box(ONE, Pose.IDENTITY),
                                List.of(low),
                                new Matrix3d().scaling(1, 3, 1),
                                Dimension.THREE_D)
                        .deepestPoke())
                .isCloseTo(0.3, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(names = {"BOX", "SPHERE", "CAPSULE", "CYLINDER", "HULL"})
    void aShapeHoldsAllOfARockInBothWorlds(FitKind kind) throws Exception {
        Entity rock = Meshes.model("it", "models/rock.obj");
        for (Entity placed : List.of(rock, rock.with(Space2d.COMPONENT))) {
            FitError error =
                    fit(kind, Meshes.box(ONE, Pose.IDENTITY), Scene.of(placed)).error();

            assertThat(error.deepestPoke()).isLessThan(1e-5);
            assertThat(error.widestGap()).isBetween(1e-4, kind == FitKind.HULL ? 0.03 : 0.55);
        }
    }

    @Test
    void inTwoDimensionsTheOutlineIsFitted() throws Exception {
        Pose turned = Pose.of(new Vector3d(1, 2, 5), Rotations.fromAngles(0, 0, Math.toRadians(20)));
        Scene scene = Scene.of(MODEL.with(Space2d.COMPONENT));
        TriangleMesh beam = Meshes.box(new Vector3d(0.8, 0.6, 9), turned);

        assertThat(fit(FitKind.BOX, beam, scene).forms().get(0).data())
                .isEqualTo(Map.of(
                        "size",
                        List.of(0.8, 0.6, 1.0),
                        "offset",
                        List.of(1.0, 2.0, 0.0),
                        "rotation",
                        List.of(0.0, 0.0, 20.0)));
        assertThat(fit(FitKind.SPHERE, beam, scene).forms().get(0).get(Collider.RADIUS))
                .isEqualTo(0.5);
    }

    @Test
    void aFlatModelGetsAThinBoxAndNoHull() throws Exception {
        TriangleMesh sheet = TriangleMesh.of(
                new float[] {0, 0, 0, 4, 0, 0, 4, 0, 3, 0, 0, 3, 9, 9, 9}, new int[] {0, 2, 1, 0, 3, 2});

        assertThat(fit(FitKind.BOX, sheet, Scene.of(MODEL)).forms().get(0).get(Collider.SIZE))
                .isEqualTo(new Vector3d(4, 0.002, 3));
        assertThatThrownBy(() -> fit(FitKind.PIECES, sheet, Scene.of(MODEL)))
                .hasMessageContaining("flat")
                .hasMessageContaining("Fit a box");
    }

    @Test
    void aConvexModelIsNotSplit() throws Exception {
        assertThat(fit(FitKind.PIECES, Meshes.box(ONE, Pose.IDENTITY), Scene.of(MODEL))
                        .forms())
                .containsExactly(ColliderForm.ofModel(ShapeKind.HULL, "0.made"));
    }

    private static void assertRound(FitKind kind, TriangleMesh mesh, double radius, double height, Pose pose)
            throws Exception {
        Component form = fit(kind, mesh, Scene.of(MODEL)).forms().get(0);

        assertThat(form.get(Collider.SHAPE).name()).isEqualTo(kind.name());
        assertThat(form.get(Collider.RADIUS)).as("%s", form).isCloseTo(radius, within(2e-4));
        assertThat(form.get(Collider.HEIGHT)).as("%s", form).isCloseTo(height, within(2e-4));
        assertThat(form.get(Collider.OFFSET).distance(pose.position())).isLessThan(2e-4);
        if (kind != FitKind.SPHERE) {
            assertThat(form.get(Collider.ROTATION)
                            .transform(new Vector3d(0, 1, 0))
                            .cross(pose.rotate(Orientations.Y))
                            .length())
                    .isLessThan(1e-3);
        }
    }

    private static Fit fit(FitKind kind, TriangleMesh mesh, Scene scene) throws Exception {
        return new Fitter(kind, Meshes.projectWith(mesh).assets(), ConvexDecomposer.installed())
                .fit(FitTarget.of(scene, "it").orElseThrow(), done -> {});
    }
}
