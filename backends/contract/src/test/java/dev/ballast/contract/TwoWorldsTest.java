package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.joint;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Input;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Ray;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A scene with a 2D and a 3D part, which lie in the same place and never meet. */
class TwoWorldsTest {
    private static final Scene BOTH = Scene.of(
                    floor(),
                    box("solid", 0, 6).with(Entity.ROTATION, aboutZ(20)),
                    Entity.of("plane").with(Space2d.COMPONENT))
            .add(block("ground", 0, 1.5, 20, 1), "plane")
            .add(box("flat", 0, 6).with(Entity.ROTATION, aboutZ(20)), "plane");

    private static BodyState after(int steps, Simulation simulation, String id) {
        IntStream.range(0, steps).forEach(step -> simulation.step());
        return simulation.frame().body(id).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"dyn4j, flat, 2.5, solid", "bullet, solid, 0.5, flat"})
    void switchingOneEngineLeavesTheOtherWorldUndisturbedToTheBit(
            String backend, String switched, double restsAt, String other) {
        try (Simulation plain = Simulation.start(BOTH, Project.defaults());
                Simulation switching = Simulation.start(BOTH, Project.defaults())) {
            switching.replay(new InputLog().add(40, Input.backend(backend)).add(70, Input.backend(backend)));
            for (int step = 0; step < 200; step++) {
                assertThat(after(1, switching, other)).isEqualTo(after(1, plain, other));
            }
            assertThat(after(0, switching, switched).position().y()).isCloseTo(restsAt, within(0.03));
            assertThat(Stream.of(Dimension.values())
                            .map(dimension -> switching
                                    .frame()
                                    .backend(dimension)
                                    .orElseThrow()
                                    .id()))
                    .contains(backend);
        }
    }

    @Test
    void aRayGoesToTheBackendOfItsDimension() {
        RecordingBackend solid = RecordingBackend.around(
                "org.example.solid", Backends.installed().find("jolt").orElseThrow());
        RecordingBackend flat = RecordingBackend.around(
                "org.example.flat", Backends.installed().find("box2d").orElseThrow());
        try (Simulation simulation =
                Simulation.start(BOTH, Project.defaults().withBackends(Backends.of(solid, flat)))) {
            Ray ray = Ray.of(v(5, 9, 0), v(0, -1, 0), 20);
            assertThat(simulation
                            .queries(Dimension.TWO_D)
                            .castRay(ray, QueryFilter.SOLIDS)
                            .orElseThrow()
                            .entity())
                    .isEqualTo("ground");
            assertThat(flat.methods()).contains("castRay");
            assertThat(solid.methods()).doesNotContain("castRay");
            assertThat(simulation
                            .queries(Dimension.THREE_D)
                            .castRay(ray, QueryFilter.SOLIDS)
                            .orElseThrow()
                            .entity())
                    .isEqualTo("floor");
        }
    }

    @Test
    void aBodyMovedBelowTheOtherSpaceChangesWorld() {
        try (Simulation simulation = Simulation.start(BOTH.remove("flat"), Project.defaults())) {
            assertThat(after(240, simulation, "solid").position().y()).isCloseTo(0.5, within(0.03));
            simulation.submit(Input.edit(List.of(new SceneChange.Move("solid", "plane", null))));
            assertThat(after(240, simulation, "solid").position().y()).isCloseTo(2.5, within(0.03));
            assertThat(simulation.contacts("solid")).extracting(Contact::b).containsExactly("ground");
        }
    }

    @Test
    void aJointBetweenTheWorldsIsAnError() {
        Blueprint blueprint = Blueprint.of(
                BOTH.add(joint("joint", JointKind.FIXED, 0, 0, "flat").with(Joint.BODY1, "solid")), Project.defaults());
        assertThat(blueprint.problems())
                .singleElement()
                .matches(problem -> problem.isError() && problem.message().contains("2D world to the 3D world"));
    }
}
