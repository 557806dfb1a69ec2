package dev.ballast.contract.engine;

import static dev.ballast.contract.engine.Rig.STILL;
import static dev.ballast.contract.engine.Rig.dynamic;
import static dev.ballast.contract.engine.Rig.moving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

class SurfaceTest {
    private static final Material ICE = Material.of(0, 0);
    private static final Material WOOD = Material.of(0.5, 0);

    /** Returns level ground from -2 to 18 along X, of 1 m squares that share no vertices. */
    private static Shape ground(boolean facingUp) {
        float[] corners = {0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0};
        int[] square = facingUp ? new int[] {0, 1, 2, 0, 2, 3, 0, 0, 1} : new int[] {0, 2, 1, 0, 3, 2, 0, 0, 1};
        float[] positions = new float[80 * corners.length];
        int[] indices = new int[80 * square.length];
        for (int i = 0; i < positions.length; i++) {
            int cell = i / corners.length;
            int[] offset = {cell / 4 - 2, 0, cell % 4 - 2};
            positions[i] = corners[i % corners.length] + offset[i % 3];
        }
        Arrays.setAll(indices, i -> 4 * (i / square.length) + square[i % square.length]);
        return new Shape.Mesh(TriangleMesh.of(positions, indices));
    }

    private static Shape cubeHull(float half) {
        float[] positions = new float[24];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (i / 3 >> i % 3 & 1) == 0 ? -half : half;
        }
        int[] faces = {
            0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
        };
        return new Shape.Hull(TriangleMesh.of(positions, faces));
    }

    private static List<Shape> solids() {
        return List.of(
                TestBody.CUBE,
                new Shape.Sphere(0.5),
                new Shape.Capsule(0.3, 0.2),
                new Shape.Cylinder(0.5, 0.5),
                cubeHull(0.5f));
    }

    @OnEachEngine
    void solidsRestOnEitherSideOfAMeshWithoutFloating(Rig rig) {
        int id = 0;
        for (boolean facingUp : new boolean[] {true, false}) {
            double z = facingUp ? 0 : 10;
            rig.add(
                    id,
                    new TestBody(facingUp ? BodyType.STATIC : BodyType.KINEMATIC).with(id++, ground(facingUp)),
                    Pose.at(0, 0, z));
            for (Shape shape : solids()) {
                rig.add(id, dynamic().with(id, shape), Pose.at(2 * (id++ % 6) + 0.3, 1, z + 0.1));
            }
        }
        rig.step(60);
        for (int i : new int[] {1, 2, 3, 4, 5, 7, 8, 9, 10, 11}) {
            assertThat(rig.position(i).y()).as("body %d", i).isCloseTo(0.5, within(0.007));
        }
    }

    @OnEachEngine
    void nothingTripsOverTheInnerEdgesOfAMesh(Rig rig) {
        rig.add(0, new TestBody(BodyType.STATIC).with(0, ground(true), Pose.IDENTITY, ICE), Pose.IDENTITY);
        for (Shape shape : solids()) {
            rig.add(
                    1,
                    dynamic().with(1, shape, Pose.IDENTITY, ICE),
                    moving(Pose.at(0, 0.5, 0.2), new Vector3d(5, 0, 0), STILL));
            for (int i = 0; i < 180; i++) {
                rig.step(1);
                assertThat(rig.state(1).linearVelocity().distance(5, 0, 0))
                        .as("%s at step %d", shape, i)
                        .isLessThan(0.05);
            }
            rig.world().removeBody(1);
        }
    }

    @OnEachEngine
    void aMeshWithNoAreaHoldsNothing(Rig rig) {
        TriangleMesh line = TriangleMesh.of(new float[] {-1, 0, 0, 0, 0, 0, 1, 0, 0}, new int[] {0, 1, 2, 1, 1, 1});
        rig.add(0, new TestBody(BodyType.STATIC).with(0, new Shape.Mesh(line)), Pose.IDENTITY);
        rig.addCube(1, BodyState.at(Pose.at(0, 1, 0)));
        rig.step(60);
        assertThat(rig.position(1).y()).isBetween(-4.0, -3.9);
    }

    @OnEachEngine
    void theSmallestShapesRestOnTheFloor(Rig rig) {
        rig.addFloor();
        double half = 0.0005;
        List<Shape> shapes = List.of(
                TestBody.box(0.5, half, 0.5),
                new Shape.Sphere(half),
                new Shape.Capsule(half, 0),
                new Shape.Cylinder(0.5, half),
                cubeHull((float) half));
        for (int i = 1; i <= shapes.size(); i++) {
            rig.add(i, dynamic().with(i, shapes.get(i - 1)), Pose.at(2 * i, 0.01, 0));
        }
        rig.step(120);
        for (int i = 1; i <= shapes.size(); i++) {
            assertThat(rig.position(i).y()).as("body %d", i).isCloseTo(half, within(0.007));
        }
    }

    @OnEachEngine
    void eachPartOfACompoundReportsItsOwnContact(Rig rig) {
        TestBody scenery = new TestBody(BodyType.KINEMATIC)
                .with(10, TestBody.CUBE, Pose.at(-3, -0.5, 0), WOOD)
                .with(11, ground(true), Pose.IDENTITY, WOOD)
                .with(12, ground(true), Pose.at(0, -5, 0), WOOD);
        rig.add(0, scenery, Pose.IDENTITY);
        TestBody table = dynamic()
                .with(1, TestBody.CUBE, Pose.at(-3, 0, 0), WOOD)
                .with(2, TestBody.CUBE, Pose.at(0, 2, 0), WOOD)
                .with(3, TestBody.CUBE, Pose.at(3, 0, 0), WOOD)
                .with(4, TestBody.CUBE, Pose.at(1.5, 0, 0), WOOD);
        rig.add(1, table, Pose.at(0, 0.5, 0));
        rig.step(20);
        assertThat(rig.touching()).containsExactlyInAnyOrder(List.of(1, 10), List.of(3, 11), List.of(4, 11));
        double impulse = rig.contact(1, 10).impulse()
                + rig.contact(11, 3).impulse()
                + rig.contact(4, 11).impulse();
        assertThat(impulse).isCloseTo(9.81 * Rig.STEP, withinPercentage(5));
        assertThat(rig.contact(3, 11).normal().y()).isCloseTo(1, within(0.001));
        assertThat(rig.contact(11, 3).normal().y()).isCloseTo(-1, within(0.001));
        assertThat(rig.contact(3, 11).point().x()).isBetween(2.49, 3.51);
        assertThat(rig.contact(3, 11).point().y()).isCloseTo(0, within(0.01));
    }

    @OnEachEngine
    void eachPartOfACompoundKeepsItsMaterial(Rig rig) {
        Shape lane = TestBody.box(20, 0.5, 1);
        Material[] lanes = {Material.of(0.8, 0), ICE, Material.of(0.8, 0).withRules(Material.Combine.AVERAGE, null)};
        TestBody floor = new TestBody(BodyType.STATIC);
        for (int i = 0; i < lanes.length; i++) {
            floor.with(10 + i, lane, Pose.at(0, -0.5, 2 * i), lanes[i]);
            rig.add(
                    1 + i,
                    dynamic().with(1 + i, TestBody.box(0.5, 0.1, 0.5), Pose.IDENTITY, Material.of(0.2, 0)),
                    moving(Pose.at(0, 0.1, 2 * i), new Vector3d(5, 0, 0), STILL));
        }
        rig.add(0, floor, Pose.IDENTITY);
        rig.step(120);
        assertThat(rig.position(1).x()).isCloseTo(25 / (2 * 0.4 * 9.81), withinPercentage(5));
        assertThat(rig.position(2).x()).isCloseTo(10, withinPercentage(1));
        assertThat(rig.position(3).x()).isCloseTo(25 / (2 * 0.5 * 9.81), withinPercentage(5));
    }

    @OnEachEngine
    void aBallRisesByTheSquareOfItsRestitutionFromAnyHeight(Rig rig) {
        rig.addFloor();
        for (double restitution : new double[] {0, 0.5, 0.9}) {
            for (double height = 1; height < 3; height += 0.13) {
                rig.add(
                        1,
                        dynamic().with(1, new Shape.Sphere(0.5), Pose.IDENTITY, Material.of(0.5, restitution)),
                        Pose.at(0, height + 0.5, 0));
                rig.step((int) (Math.sqrt(2 * height / 9.81) / Rig.STEP) + 3);
                double top = 0;
                for (int i = 0; i < 60; i++) {
                    rig.step(1);
                    top = Math.max(top, rig.position(1).y() - 0.5);
                }
                // The bounce can come at any time within a step, and each flight loses half a step's travel.
                double travel = restitution * Math.sqrt(2 * 9.81 * height) * Rig.STEP;
                assertThat(top)
                        .as("%s from %s", restitution, height)
                        .isCloseTo(height * restitution * restitution, within(0.01 + 1.5 * travel));
                rig.world().removeBody(1);
            }
        }
    }

    @OnEachEngine
    void aGapOfACentimetreIsNoTouch(Rig rig) {
        rig.addFloor();
        rig.add(1, dynamic().weightless().with(1, new Shape.Sphere(0.5)), Pose.at(0, 0.51, 0));
        rig.add(2, dynamic().weightless().with(2, TestBody.CUBE), Pose.at(3, 0.51, 0));
        rig.step(5);
        assertThat(rig.touching()).isEmpty();
    }
}
