package dev.ballast.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class MassTest {
    private static final Entity BODY = Entity.of("body").with(RigidBody.DENSITY, 1.0);

    private static MassProperties massOf(Scene scene) {
        return Blueprint.of(scene, Project.defaults())
                .body("body")
                .orElseThrow()
                .mass();
    }

    private static Matrix3d tensor(MassProperties mass) {
        Matrix3d axes = new Matrix3d().set(mass.frame().rotation());
        return new Matrix3d(axes).scale(mass.inertia()).mul(axes.transpose());
    }

    @Test
    void aBoxAndTheHullOfItsCornersAgreeWithTheTextbook() {
        List<Vector3dc> corners = IntStream.range(0, 8)
                .<Vector3dc>mapToObj(i -> new Vector3d(i & 1, i & 2, i < 4 ? 0 : 3))
                .toList();
        MassProperties box = massOf(Scene.of(BODY.with(Collider.SIZE, new Vector3d(1, 2, 3))));
        MassProperties hull =
                massOf(Scene.of(BODY.with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, corners)));
        for (MassProperties mass : List.of(box, hull)) {
            assertThat(mass.mass()).isCloseTo(6, within(1e-9));
            assertThat(tensor(mass).equals(new Matrix3d().scaling(6.5, 5, 2.5), 1e-9))
                    .isTrue();
        }
        assertThat(hull.frame().position().distance(0.5, 1, 1.5)).isLessThan(1e-9);
    }

    @Test
    void aCapsuleAgreesWithTheTextbook() {
        MassProperties mass = massOf(Scene.of(BODY.with(Collider.SHAPE, ShapeKind.CAPSULE)
                .with(Collider.RADIUS, 1.0)
                .with(Collider.HEIGHT, 4.0)));
        double cylinder = 2 * Math.PI;
        double ends = 4 * Math.PI / 3;
        assertThat(mass.mass()).isCloseTo(cylinder + ends, within(1e-9));
        assertThat(mass.inertia().y()).isCloseTo(cylinder / 2 + ends * 0.4, within(1e-9));
        assertThat(mass.inertia().x()).isCloseTo(cylinder * (4.0 / 12 + 0.25) + ends * (0.4 + 1 + 0.75), within(1e-9));
    }

    @Test
    void aTurnedColliderTurnsTheTensor() {
        Quaterniond turn = Rotations.fromAngles(0.3, 0.9, -1.2);
        MassProperties mass =
                massOf(Scene.of(BODY.with(Collider.SIZE, new Vector3d(1, 2, 3)).with(Collider.ROTATION, turn)));
        Matrix3d expected = new Matrix3d()
                .set(turn)
                .scale(6.5, 5, 2.5)
                .mul(new Matrix3d().set(turn).transpose());
        assertThat(tensor(mass).equals(expected, 1e-8)).isTrue();
    }

    @Test
    void massIsSharedByVolumeAndUnaffectedByScale() {
        Scene scene = Scene.of(Entity.of("body")
                        .with(RigidBody.MASS, 12.0)
                        .with(Entity.SCALE, new Vector3d(2))
                        .with(Collider.COMPONENT))
                .add(
                        Entity.of("arm")
                                .with(Entity.POSITION, new Vector3d(4, 0, 0))
                                .with(Collider.SIZE, new Vector3d(3, 1, 1)),
                        "body");
        assertThat(massOf(scene).mass()).isEqualTo(12);
        assertThat(massOf(scene).frame().position().distance(6, 0, 0)).isLessThan(1e-9);
    }
}
