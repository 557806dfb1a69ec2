package dev.ballast.editor.viewport.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Solids and debug layers follow a real simulation. */
class PlayTest {
    private static final View VIEW = new View(new Camera(new Vector3d(), 0, 0, 8), 800, 600);
    private static final Entity FLOOR = Entity.of("floor")
            .with(Collider.SIZE, new Vector3d(9, 1, 9))
            .with(Entity.POSITION, new Vector3d(0, -0.5, 0));
    private static final Entity CRATE = Entity.of("crate")
            .with(RigidBody.COMPONENT)
            .with(Collider.COMPONENT)
            .with(Entity.POSITION, new Vector3d(1, 2, 0));

    @Test
    void aSolidFallsWithItsBodyRestsUntouchedAndReturnsAfterPlay() {
        Solids solids = new Solids(Project.defaults());
        try (Simulation simulation = Simulation.start(Scene.of(FLOOR, CRATE), Project.defaults())) {
            solids.update(after(1, simulation));

            assertThat(solids.update(after(200, simulation)).moved())
                    .singleElement()
                    .satisfies(solid -> assertThat(solid.pose().position().y()).isCloseTo(0.5, within(0.03)));
            assertThat(solids.update(after(1, simulation)).moved()).isEmpty();

            solids.update(DebugScene.of(simulation.frame().blueprint()));
            assertThat(solids.below(List.of("crate"))).extracting(Solid::pose).containsExactly(Pose.at(1, 2, 0));
        }
    }

    @Test
    void aRestingBodyIsDrawnAsleepWithAnUprightContactOnTheFloor() {
        try (Simulation simulation = Simulation.start(Scene.of(FLOOR, CRATE), Project.defaults())) {
            DebugScene scene = after(200, simulation);

            assertThat(lines(scene, "Sleeping")).hasSize(12);
            assertThat(lines(scene, "Contact")).anySatisfy(line -> {
                assertThat(line[0].y()).isCloseTo(0, within(0.03));
                assertThat(Math.abs(line[1].sub(line[0], new Vector3d()).normalize().y))
                        .isCloseTo(1, within(1e-3));
            });
        }
    }

    @Test
    void aHingesNeedleRestsOnTheLimitThatHoldsTheBody() {
        Entity hinge = Entity.of("hinge")
                .with(Entity.POSITION, new Vector3d(0, 2, 0))
                .with(Joint.BODY2, "crate")
                .with(Joint.KIND, JointKind.REVOLUTE)
                .with(Joint.AXIS, new Vector3d(0, 0, 1))
                .withData("joint", "limits", List.of(-30, 60));
        try (Simulation simulation = Simulation.start(Scene.of(CRATE, hinge), Project.defaults())) {
            Vector3dc tip = lines(after(200, simulation), "Position").get(0)[1];

            assertThat(Math.toDegrees(Math.atan2(tip.y() - 2, tip.x()))).isCloseTo(-30, within(2.0));
        }
    }

    private static DebugScene after(int steps, Simulation simulation) {
        IntStream.range(0, steps).forEach(step -> simulation.step());
        return DebugScene.of(simulation.frame(), simulation.contacts());
    }

    private static List<Vector3dc[]> lines(DebugScene scene, String label) {
        DebugLines drawn = new DebugLines(VIEW);
        DebugLayer.installed().forEach(layer -> layer.draw(scene, drawn));
        List<Vector3dc[]> lines = new ArrayList<>();
        drawn.forEach((from, to, style) -> {
            if (style.label().equals(label)) {
                lines.add(new Vector3dc[] {new Vector3d(from), new Vector3d(to)});
            }
        });
        return lines;
    }
}
