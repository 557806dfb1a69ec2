package dev.ballast.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Entity;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebugLayerTest {
    private static final Entity CRATE =
            Entity.of("crate").with(RigidBody.COMPONENT).with(Collider.COMPONENT);
    private static final Entity ROD = CRATE.with(Entity.POSITION, new Vector3d(1, 0, 0));
    private static final Entity JOINT = Entity.of("joint").with(Joint.BODY2, "crate");

    /** A layer from outside, which the test's resources name as a service. */
    public static final class Origin implements DebugLayer {
        private static final LineStyle STYLE = LineStyle.of("Origin", 0xffffff);

        @Override
        public String id() {
            return "origin";
        }

        @Override
        public String label() {
            return "Origin";
        }

        @Override
        public List<LineStyle> legend() {
            return List.of(STYLE);
        }

        @Override
        public void draw(DebugScene scene, DebugLines lines) {
            lines.cross(Pose.IDENTITY, 1, STYLE);
        }
    }

    @Test
    void aLayerOnTheClassPathFollowsTheBuiltInOnes() {
        assertThat(DebugLayer.installed())
                .extracting(DebugLayer::id)
                .containsExactly("colliders", "joints", "contacts", "centers-of-mass", "velocities", "origin");
    }

    @ParameterizedTest
    @CsvSource({"STATIC, Static", "KINEMATIC, Kinematic", "DYNAMIC, Dynamic"})
    void aColliderHasTheColourOfItsBodysType(BodyType type, String label) {
        assertThat(Drawing.of(new ColliderLayer(), 0.01, CRATE.with(RigidBody.TYPE, type))
                        .only(label)
                        .lines())
                .hasSize(12);
    }

    @Test
    void collidersThatAreTinyOnScreenOrOutOfViewAreLeftOut() {
        assertThat(Drawing.of(new ColliderLayer(), 1, CRATE).lines()).isEmpty();
        assertThat(Drawing.of(new ColliderLayer(), 0.01, CRATE.with(Entity.POSITION, new Vector3d(0, 0, 20)))
                        .lines())
                .isEmpty();
    }

    @Test
    void aHingesArcIsWhatItsBodySweeps() {
        Entity hinge = JOINT.with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.AXIS, new Vector3d(0, 0, 1))
                .withData("joint", "limits", List.of(-30, 60));

        Drawing drawing = Drawing.of(new JointLayer(), 0.01, ROD, hinge);

        var degrees = drawing.only("Limit").points().stream()
                .filter(point -> point.length() > 0.1)
                .mapToDouble(DebugLayerTest::degreesAboutZ)
                .summaryStatistics();
        assertThat(degrees.getMin()).isCloseTo(-30, within(1e-6));
        assertThat(degrees.getMax()).isCloseTo(60, within(1e-6));
        assertThat(degreesAboutZ(drawing.only("Position").lines().get(0).to())).isCloseTo(0, within(1e-6));
    }

    @Test
    void aSlidersRailRunsBetweenItsLimits() {
        Entity slider = JOINT.with(Joint.KIND, JointKind.PRISMATIC)
                .with(Joint.AXIS, new Vector3d(0, 1, 0))
                .withData("joint", "limits", List.of(-1, 3));

        Drawing.Line rail = Drawing.of(new JointLayer(), 0.01, ROD, slider)
                .only("Limit")
                .lines()
                .get(0);

        assertThat(rail.from().distance(0, -1, 0)).isLessThan(1e-9);
        assertThat(rail.to().distance(0, 3, 0)).isLessThan(1e-9);
    }

    @Test
    void aBallJointsConeOpensByItsSwingLimit() {
        Entity ball = JOINT.with(Joint.KIND, JointKind.SPHERICAL).withData("joint", "swingLimit", 25);

        assertThat(Drawing.of(new JointLayer(), 0.01, ROD, ball).only("Limit").points().stream()
                        .filter(point -> point.length() > 0.1))
                .isNotEmpty()
                .allSatisfy(point -> assertThat(Math.toDegrees(point.angle(new Vector3d(1, 0, 0))))
                        .isCloseTo(25, within(1e-6)));
    }

    @Test
    void theCentreOfMassAndTheVelocityStartFromAnOffsetCollider() {
        Entity thrown = CRATE.with(Collider.OFFSET, new Vector3d(2, 0, 0))
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 8, 0));

        Drawing.Line arm =
                Drawing.of(new CenterOfMassLayer(), 0.01, thrown).lines().get(0);
        Drawing.Line arrow =
                Drawing.of(new VelocityLayer(), 0.01, thrown).lines().get(0);

        assertThat(arm.from().lerp(arm.to(), 0.5, new Vector3d()).distance(2, 0, 0))
                .isLessThan(1e-9);
        assertThat(arrow.from().distance(2, 0, 0)).isLessThan(1e-9);
        assertThat(arrow.to().distance(2, 2, 0)).isLessThan(1e-9);
    }

    @Test
    void aCentreOfMassShowsThroughItsOwnBodyButNotThroughAPile() {
        assertThat(Drawing.of(new CenterOfMassLayer(), 0.01, CRATE.with(Entity.POSITION, new Vector3d(0, 0, -0.8)))
                        .lines())
                .isNotEmpty();
        assertThat(Drawing.of(new CenterOfMassLayer(), 0.01, CRATE.with(Entity.POSITION, new Vector3d(0, 0, -1.5)))
                        .lines())
                .isEmpty();
    }

    private static double degreesAboutZ(Vector3dc point) {
        return Math.toDegrees(Math.atan2(point.y(), point.x()));
    }
}
