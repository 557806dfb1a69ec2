package dev.ballast.formats.internal.nodes;

import static dev.ballast.formats.internal.nodes.Trial.GRAVITY;
import static dev.ballast.formats.internal.nodes.Trial.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Visual;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Shape;
import dev.ballast.simulation.Event;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"jolt", "bullet"})
record KhrBodiesTest(String engine) {
    @Test
    void velocitiesAreInTheNodesSpaceAndGravityHasAFactor() throws Exception {
        try (Trial trial = new Trial("motion", engine).run(1)) {
            assertNear(trial.state("thrown").linearVelocity(), 0, -GRAVITY / 2, -3, 0.01);
            assertNear(trial.state("thrown").angularVelocity(), 2 * Math.exp(-0.05), 0, 0, 0.01);
            assertNear(trial.at("kinematic"), 5, 1, 0, 0.001);
            assertNear(trial.at("immense"), 10, 0, 1, 0.001);
            assertNear(trial.at("inner"), 15, 0, 3, 0.001);
            assertThat(trial.body("outer").colliders())
                    .extracting(ColliderPlan::id)
                    .containsExactly("part");
        }
    }

    @Test
    void massPropertiesAreTakenOrDerivedAndZeroIsInfinite() throws Exception {
        try (Trial trial = new Trial("mass", engine).run(1)) {
            MassProperties given = trial.body("given").mass();
            assertThat(given.mass()).isEqualTo(4);
            assertNear(given.frame().position(), 0, 0.25, 0, 1e-9);
            Vector3d lightAxis = given.frame().inverse().rotate(new Vector3d(Math.cos(Math.PI / 6), 0.5, 0));
            assertThat(lightAxis.mul(lightAxis).dot(given.inertia())).isCloseTo(1, within(1e-6));
            assertThat(trial.body("derived").mass().mass()).isCloseTo(6000, within(1e-6));
            assertNear(trial.state("wheel").angularVelocity(), 0, Math.exp(-0.05), 0, 0.01);
            assertNear(trial.at("pivot"), 15, 0, 0, 0.001);
            assertThat(trial.turn("pivot").y()).isCloseTo(Math.toDegrees((1 - Math.exp(-0.05)) / 0.05), within(1.0));
        }
    }

    @Test
    void eachShapeRestsAtItsOwnHeightOnAPlane() throws Exception {
        try (Trial trial = new Trial("shapes", engine).run(2)) {
            Map.of(
                            "box",
                            0.5,
                            "sphere",
                            0.5,
                            "capsule",
                            0.5,
                            "cylinder",
                            0.25,
                            "cone",
                            1.0,
                            "pear",
                            1.0,
                            "mirrored",
                            1.0)
                    .forEach((id, height) -> assertThat(trial.at(id).y()).as(id).isCloseTo(height, within(0.01)));
            assertThat(trial.shape("capsule")).isEqualTo(new Shape.Capsule(0.25, 0.25));
            assertNear(trial.shape("mirrored").bounds().size(), 1, 2, 3, 1e-9);
            assertNear(trial.shape("pear").bounds().max(), 0.5, 0.75, 0.5, 1e-6);
            assertNear(trial.shape("cone").bounds().size(), 2, 2, 2, 1e-6);
            assertNear(trial.shape("shelf").bounds().size(), 2, 0.01, 4, 1e-9);
            assertThat(trial.notes())
                    .contains(
                            "Planes became boxes",
                            "Tapered",
                            "\"torus\"",
                            "scaled to nothing were left out. (\"vanished\")");
        }
    }

    @Test
    void geometryComesFromAMeshOrFromANodeWithItsChildren() throws Exception {
        try (Trial trial = new Trial("meshes", engine).run(1.5)) {
            assertThat(trial.shape("floor")).isInstanceOf(Shape.Mesh.class);
            assertThat(List.of("hull", "surface", "pair"))
                    .allSatisfy(id -> assertThat(trial.at(id).y()).isCloseTo(0.5, within(0.01)));
            assertThat(trial.body("pair").mass().mass()).isCloseTo(3000, within(1e-3));
            assertThat(trial.blueprint.scene().children("steps"))
                    .map(id -> trial.blueprint.worldPose(id).position().x())
                    .containsExactly(0.0, 2.0);
            assertThat(trial.blueprint.scene().contains("source")).isFalse();
            assertThat(trial.entity("floor").get(Visual.LINES_ONLY)).isTrue();
            assertThat(trial.notes()).contains("became their convex hulls");
        }
    }

    @Test
    void materialsThatNameNoRuleAreAveraged() throws Exception {
        try (Trial trial = new Trial("materials", engine).run(0.75)) {
            assertThat(trial.state("ball").linearVelocity().y() + GRAVITY * (0.75 - Math.sqrt(4 / GRAVITY)))
                    .isCloseTo(0.5 * Math.sqrt(4 * GRAVITY), withinPercentage(8));
            assertThat(trial.run(1).at("puck").x()).isCloseTo(slide(0.5), withinPercentage(5));
            assertThat(trial.notes()).contains("the static one left out. (\"puck\")");
        }
    }

    @Test
    void eachCombineRuleSetsHowFarAPuckSlides() throws Exception {
        try (Trial trial = new Trial("combine", engine).run(2)) {
            Map.of("average", 0.6, "minimum", 0.4, "maximum", 0.8, "multiply", 0.32)
                    .forEach((id, friction) ->
                            assertThat(trial.at(id).x()).as(id).isCloseTo(slide(friction), withinPercentage(6)));
        }
    }

    @Test
    void bothFiltersOfAPairMustAgree() throws Exception {
        try (Trial trial = new Trial("filters", engine).run(1)) {
            assertThat(Stream.of("ghost", "friend", "stranger", "unfiltered")
                            .filter(id -> trial.at(id).y() > 0))
                    .containsExactly("friend", "unfiltered");
        }
    }

    @Test
    void triggersFireBlockNothingAndTakeTheirCompoundsFilter() throws Exception {
        try (Trial trial = new Trial("triggers", engine).run(1)) {
            assertThat(trial.events)
                    .filteredOn(event -> event.type() == Event.Type.TRIGGER_ENTERED)
                    .map(event -> event.a() + " " + event.b().orElseThrow())
                    .containsExactly("upper ball", "lower ball");
            assertThat(trial.state("ball").linearVelocity().y()).isCloseTo(-GRAVITY, within(0.01));
            assertThat(trial.entity("both").get(Collider.SENSOR)).isFalse();
            assertThat(trial.entity("both Trigger").get(Collider.SENSOR)).isTrue();
        }
    }

    private static double slide(double friction) {
        return 4 * 4 / (2 * friction * GRAVITY);
    }
}
