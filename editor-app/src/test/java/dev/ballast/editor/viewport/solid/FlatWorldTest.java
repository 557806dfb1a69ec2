package dev.ballast.editor.viewport.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlatWorldTest {
    private static final View FLAT = new View(Camera.HOME.flattened(), 800, 600);
    private static final Scene SPACE = Scene.of(Entity.of("space").with(Space2d.COMPONENT));
    private static final Entity CRATE =
            Entity.of("crate").with(RigidBody.COMPONENT).with(Collider.COMPONENT);

    private final Solids solids = new Solids(Project.defaults());

    @Test
    void depthMovesNothingByAPixelAndTheCameraCannotTurn() {
        assertThat(at(6, 4, 1).distance(at(6, 4, -1))).isLessThan(1);
        assertThat(FLAT.camera().orbit(1, 1)).isEqualTo(FLAT.camera());
        assertThat(FLAT.metresPerPixel(new Vector3d()))
                .isCloseTo(new View(Camera.HOME, 800, 600).metresPerPixel(new Vector3d()), within(1e-9));
    }

    @Test
    void zoomingHoldsThePointUnderThePointer() {
        Vector3d anchor = new Picker(FLAT, solids, List.of()).ground().anchorAt(700, 100);

        View zoomed = new View(FLAT.camera().zoom(anchor, 0.25), 800, 600);

        assertThat(zoomed.project(anchor).orElseThrow().distance(700, 100)).isLessThan(1e-3);
        assertThat(zoomed.metresPerPixel(anchor)).isCloseTo(FLAT.metresPerPixel(anchor) / 4, within(1e-9));
    }

    @Test
    void aPolygonIsNotPickedInItsHollow() {
        show(SPACE.add(outline("corner", ShapeKind.POLYGON), "space"));

        assertThat(pick(0.5, 2.5)).contains("corner");
        assertThat(pick(1.5, 1.5)).isEmpty();
    }

    @Test
    void aNewObjectStandsAtTheCentreOrOnTheSolidThatIsThere() {
        show(SPACE.add(outline("corner", ShapeKind.POLYGON), "space"));

        assertThat(dropPointLookingAt(2, 2).distance(2, 2, 0)).isLessThan(1e-6);
        assertThat(dropPointLookingAt(2, 0.4).distance(2, 1, 0)).isLessThan(1e-6);
    }

    @Test
    void aChainIsPickedFromAFewPixelsAway() {
        show(SPACE.add(outline("line", ShapeKind.CHAIN), "space"));
        double pixel = FLAT.metresPerPixel(new Vector3d());

        assertThat(pick(1.5, -5 * pixel)).contains("line");
        assertThat(pick(1.5, -8 * pixel)).isEmpty();
    }

    @Test
    void the3dWorldGivesWayInThe2dView() {
        Entity wall = Entity.of("wall")
                .with(Collider.SIZE, new Vector3d(6, 6, 1))
                .with(Entity.POSITION, new Vector3d(0, 0, 3));
        show(SPACE.add(CRATE, "space").add(wall));
        assertThat(pick(0, 0)).contains("wall");

        solids.setCutaway(new Cutaway(Set.of(), Optional.empty(), true));

        assertThat(pick(0, 0)).contains("crate");
        assertThat(pick(2, 2)).contains("wall");
    }

    @Test
    void aSensorIsPickedOverTheFloorButNotOverABodyInIt() {
        show(Scene.of(
                CRATE,
                Entity.of("zone").with(Collider.SIZE, new Vector3d(4)).with(Collider.SENSOR, true),
                Entity.of("floor")
                        .with(Collider.SIZE, new Vector3d(20, 1, 20))
                        .with(Entity.POSITION, new Vector3d(0, -1, 0))));
        Picker above =
                new Picker(new View(new Camera(new Vector3d(), 0, Math.PI / 2, 10), 800, 600), solids, List.of());

        assertThat(above.bodyAt(400, 300)).contains("crate");
        assertThat(above.bodyAt(500, 300)).contains("zone");
        assertThat(above.ground().dropPoint(400, 300).y).isCloseTo(0.5, within(1e-6));
    }

    @Test
    void aStrippedBodyIsSeeThroughUntilItIsRestored() {
        try (Simulation simulation = Simulation.start(Scene.of(CRATE), Project.defaults())) {
            solids.update(DebugScene.of(simulation.frame(), List.of()));

            assertThat(presenceAfter(Command.strip("crate"), simulation)).isEqualTo(Solid.Presence.GHOST);
            assertThat(presenceAfter(Command.restore("crate"), simulation)).isEqualTo(Solid.Presence.OPAQUE);
        }
    }

    @Test
    void aBrokenJointShowsOnlyAsBroken() {
        Entity weld = Entity.of("weld").with(Joint.BODY2, "crate").with(Joint.BREAK_FORCE, 1.0);
        try (Simulation simulation = Simulation.start(SPACE.add(CRATE, "space").add(weld), Project.defaults())) {
            assertThat(stylesDrawn(simulation)).contains("Joint").doesNotContain("Broken");

            simulation.step();
            simulation.step();

            assertThat(stylesDrawn(simulation)).contains("Broken").doesNotContain("Joint");
        }
    }

    private static List<String> stylesDrawn(Simulation simulation) {
        DebugLines lines = new DebugLines(FLAT);
        DebugLayer.installed().forEach(layer -> layer.draw(DebugScene.of(simulation.frame(), List.of()), lines));
        List<String> labels = new ArrayList<>();
        lines.forEach((from, to, style) -> labels.add(style.label()));
        return labels;
    }

    private Solid.Presence presenceAfter(Command command, Simulation simulation) {
        simulation.push(command);
        simulation.step();
        solids.update(DebugScene.of(simulation.frame(), List.of()));
        return solids.all().findFirst().orElseThrow().look().presence();
    }

    /** An L whose hollow faces up and right. */
    private static Entity outline(String id, ShapeKind shape) {
        return Entity.of(id)
                .with(Collider.SHAPE, shape)
                .withData(
                        "collider",
                        "points",
                        List.of(
                                List.of(0, 0),
                                List.of(3, 0),
                                List.of(3, 1),
                                List.of(1, 1),
                                List.of(1, 3),
                                List.of(0, 3)));
    }

    private Vector3d dropPointLookingAt(double x, double y) {
        return new Picker(new View(FLAT.camera().lookingAt(new Vector3d(x, y, 0)), 800, 600), solids, List.of())
                .ground()
                .dropPoint(400, 300);
    }

    private void show(Scene scene) {
        solids.update(DebugScene.of(Blueprint.of(scene, Project.defaults())));
    }

    private static Vector2d at(double x, double y, double z) {
        return FLAT.project(new Vector3d(x, y, z)).orElseThrow();
    }

    private Optional<String> pick(double x, double y) {
        return new Picker(FLAT, solids, List.of()).bodyAt(at(x, y, 0).x, at(x, y, 0).y);
    }
}
