package dev.ballast.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.geometry.Dimension;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertyTest {
    private final Entity entity = Entity.of("e");

    @Test
    void anglesAreRadiansInJavaAndTidyDegreesInData() {
        Entity hinge =
                entity.with(Joint.KIND, JointKind.REVOLUTE).with(Joint.LIMITS, new Interval(-Math.PI / 6, Math.PI / 3));
        assertThat(hinge.component("joint").orElseThrow().data(Joint.LIMITS)).isEqualTo(List.of(-30.0, 60.0));
        assertThat(hinge.get(Joint.LIMITS).max()).isCloseTo(Math.PI / 3, within(1e-15));
        assertThat(hinge.with(Joint.KIND, JointKind.PRISMATIC).get(Joint.LIMITS))
                .isEqualTo(new Interval(-30, 60));
    }

    @ParameterizedTest
    @CsvSource({"10, 20, 30", "0, 180, 0", "90, 40, 0", "-90, -135, 0", "-45, 179.5, -170"})
    void aRotationComesBackAsTheAnglesThatMadeIt(double x, double y, double z) {
        Quaterniondc rotation =
                entity.withData(Entity.OWN, "rotation", List.of(x, y, z)).get(Entity.ROTATION);
        assertThat(entity.with(Entity.ROTATION, rotation).ownKeys().data(Entity.ROTATION))
                .isEqualTo(List.of(x, y, z));
    }

    @Test
    void dataAsPeopleTypeItReadsLikeCleanData() {
        assertThat(entity.withData("collider", "radius", " 1.5 ").get(Collider.RADIUS))
                .isEqualTo(1.5);
        assertThat(entity.withData("collider", "shape", "SPHERE").get(Collider.SHAPE))
                .isEqualTo(ShapeKind.SPHERE);
        assertThat(entity.withData("collider", "size", List.of(2, "3")).get(Collider.SIZE))
                .isEqualTo(new Vector3d(2, 3, 1));
        assertThat(entity.withData("collider", "mesh", "a\\b.obj").get(Collider.MESH))
                .isEqualTo("a/b.obj");
    }

    @Test
    void anInvalidValueIsKeptAndReadsAsTheDefault() {
        Entity wrong = entity.withData("collider", "radius", -2);
        assertThat(wrong.get(Collider.RADIUS)).isEqualTo(0.5);
        assertThat(wrong.component("collider").orElseThrow().data()).containsEntry("radius", -2.0);
    }

    @Test
    void anInvalidValueIsAnErrorOnlyWhereItApplies() {
        Component box = Component.named("collider").withData("radius", -2);
        assertThat(Collider.COMPONENT.check(box, Dimension.THREE_D))
                .singleElement()
                .matches(problem -> !problem.isError());
        assertThat(Collider.COMPONENT.check(box.with(Collider.SHAPE, ShapeKind.SPHERE), Dimension.THREE_D))
                .containsExactly(Problem.error("Collider: \"radius\" must be at least 0.000001, but is -2."));
    }

    @Test
    void anUnknownKeyNamesTheNearestKnownOne() {
        assertThat(Collider.COMPONENT.check(Component.named("collider").withData("fricton", 1), Dimension.THREE_D))
                .singleElement()
                .matches(problem -> !problem.isError() && problem.message().contains("\"friction\""));
    }

    @Test
    void referencesInListsAndMapsAreRepointed() {
        Property<Map<String, List<String>>> teams = Property.of(
                        "league",
                        "teams",
                        ValueType.mapOf(ValueType.listOf(ValueType.ENTITY)),
                        Map.<String, List<String>>of())
                .help("Who plays where.");
        ComponentRegistry registry = BuiltInComponents.REGISTRY.with(ComponentType.of("league", "League", "", teams));
        Entity league = entity.with(teams, Map.of("red", List.of("x", "y")));
        assertThat(registry.referencesOf(league)).containsExactly("x", "y");
        assertThat(registry.repoint(league, id -> id + "2").get(teams)).isEqualTo(Map.of("red", List.of("x2", "y2")));
    }

    @Test
    void aComponentNameCanBeTakenOnce() {
        assertThatThrownBy(() -> BuiltInComponents.REGISTRY.with(ComponentType.of("RigidBody", "Mine", "")))
                .hasMessageContaining("already taken");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "0.1, 0.1", "-0.0, 0", "2e-3, 0.002", "1e7, 10000000", "2e23, 2e23", "1e-9, 1e-9"})
    void numbersAreWrittenShortest(double number, String text) {
        assertThat(Data.format(number)).isEqualTo(text);
    }
}
