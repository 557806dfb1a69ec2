package dev.ballast.editor.viewport.solid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class SolidsTest {
    private static final View FRONT = new View(new Camera(new Vector3d(), 0, 0, 10), 800, 600);
    private static final Scene CART = Scene.of(Entity.of("cart").with(RigidBody.COMPONENT))
            .add(box("left", -2, 0), "cart")
            .add(box("right", 2, 0), "cart");

    private final Solids solids = new Solids(Project.defaults());
    private List<Marker> markers = List.of();

    @Test
    void movingOneEntityMovesOnlyItsSolid() {
        Scene scene = Scene.of(box("a", 0, 0), box("b", 2, 0));
        show(scene);

        Solids.Changes changes = show(scene.replace(box("b", 3, 0)));

        assertThat(changes.added()).isEmpty();
        assertThat(changes.removed()).isEmpty();
        assertThat(changes.moved()).extracting(Solid::pose).containsExactly(Pose.at(3, 0, 0));
    }

    @Test
    void theNearestVisualGivesTheColour() {
        Scene scene = CART.update("right", part -> part.with(Visual.COLOR, 0x0000ff));
        show(scene);

        show(scene.update("cart", cart -> cart.with(Visual.COLOR, 0xff0000)));

        assertThat(solids.all().map(solid -> solid.look().rgb())).containsExactly(0xff0000, 0x0000ff);
    }

    @Test
    void aClickPicksTheNearestSolidByItsTrueShape() {
        show(Scene.of(
                box("wall", 0, -2).with(Collider.SIZE, new Vector3d(4, 4, 1)),
                box("ball", 0, 0).with(Collider.SHAPE, ShapeKind.SPHERE)));

        assertThat(pick(0.3, 0.3, Selection.NONE)).contains("ball");
        assertThat(pick(0.4, 0.4, Selection.NONE)).contains("wall");
        assertThat(pick(3, 0, Selection.NONE)).isEmpty();
    }

    @Test
    void aCompoundIsPickedWholeBeforeItsParts() {
        show(CART);

        assertThat(pick(2, 0, Selection.NONE)).contains("cart");
        assertThat(pick(2, 0, Selection.of("cart"))).contains("right");
        assertThat(pick(-2, 0, Selection.of("right"))).contains("left");
    }

    @Test
    void aJointInsideASolidIsPickedByItsMarker() {
        show(Scene.of(
                box("door", 0, 0).with(RigidBody.COMPONENT), Entity.of("hinge").with(Joint.BODY2, "door")));

        assertThat(pick(0.05, 0, Selection.NONE)).contains("hinge");
        assertThat(pick(0.4, 0, Selection.NONE)).contains("door");
    }

    @Test
    void anEntityHasAMarkerForAsLongAsNothingElseShowsIt() {
        show(CART);
        assertThat(markers).isEmpty();

        show(CART.remove("left").remove("right"));
        assertThat(markers).containsExactly(new Marker("cart", false));

        show(CART.update("left", part -> part.withData("collider", "size", "wide")));
        assertThat(markers).containsExactly(new Marker("left", false));
    }

    @Test
    void ofTooManyMarkersTheSelectedOnesAndTheJointsAreKept() {
        List<Marker> many = IntStream.range(0, 5000)
                .mapToObj(i -> new Marker("e" + i, i == 4000))
                .toList();

        assertThat(Marker.worthShowing(many, Selection.of("e4999")))
                .hasSize(2000)
                .contains(many.get(4999), many.get(4000));
    }

    @Test
    void newObjectsDropOnTheSurfaceAtTheCentreElseOnTheGround() {
        View above = new View(new Camera(new Vector3d(0.2, 3, 0.1), 0, Math.PI / 2, 10), 800, 600);
        assertThat(new Picker(above, solids, markers)
                        .ground()
                        .dropPoint(400, 300)
                        .distance(0.2, 0, 0.1))
                .isLessThan(1e-6);

        show(Scene.of(box("table", 0, 0)));

        assertThat(new Picker(above, solids, markers)
                        .ground()
                        .dropPoint(400, 300)
                        .distance(0.2, 0.5, 0.1))
                .isLessThan(1e-6);
    }

    @Test
    void newObjectsDropInFrontOfAWallRatherThanIntoIt() {
        show(Scene.of(
                box("floor", 0, 0).with(Collider.SIZE, new Vector3d(9, 1, 9)),
                box("wall", 0, 0).with(Collider.SIZE, new Vector3d(4, 8, 1))));
        View atWall = new View(new Camera(new Vector3d(0, 2, 0), 0, 0.3, 10), 800, 600);
        View atFloor = new View(new Camera(new Vector3d(0, 0.5, 3), 0, 0.3, 10), 800, 600);

        assertThat(new Picker(atWall, solids, markers)
                        .ground()
                        .dropPoint(400, 300)
                        .distance(0, 0.5, 1.3))
                .isLessThan(0.02);
        assertThat(new Picker(atFloor, solids, markers)
                        .ground()
                        .dropPoint(400, 300)
                        .distance(0, 0.5, 3))
                .isLessThan(1e-6);
    }

    @Test
    void zoomingStopsShortOfABoxButLeadsThroughALevelsWall() {
        show(Scene.of(box("crate", 0, 0)));
        assertThat(eyeAfterZooming(solids).z()).isBetween(0.5, 0.6);

        Project samples = Project.defaults().withRoot(Path.of(System.getProperty("ballast.root"), "scenes"));
        Entity room = box("room", 0, 0)
                .with(Entity.POSITION, new Vector3d(0, 0.1, 0))
                .with(Collider.SHAPE, ShapeKind.MESH)
                .with(Collider.MESH, "models/room.obj");
        Solids level = new Solids(samples);
        level.update(DebugScene.of(Blueprint.of(Scene.of(room), samples)));

        assertThat(new Picker(FRONT, level, markers).bodyAt(400, 300)).contains("room");
        assertThat(eyeAfterZooming(level).z()).isLessThan(0);
    }

    @Test
    void framingAllLeavesOutMostOfAWideFloor() {
        show(Scene.of(box("floor", 0, 0).with(Collider.SIZE, new Vector3d(200, 1, 200)), box("crate", 20, 0)));

        Bounds framed = Framing.ofAll(solids).stream().reduce(Bounds::union).orElseThrow();

        assertThat(framed.center().x).isEqualTo(20);
        assertThat(framed.size().x).isEqualTo(6);
    }

    private Solids.Changes show(Scene scene) {
        Blueprint before = solids.shown().blueprint();
        Blueprint after = before.update(scene);
        markers = Marker.update(markers, before, after);
        return solids.update(DebugScene.of(after));
    }

    private static Vector3dc eyeAfterZooming(Solids scene) {
        Camera camera = FRONT.camera();
        for (int i = 0; i < 60; i++) {
            camera = camera.zoom(
                    new Picker(new View(camera, 800, 600), scene, List.of())
                            .ground()
                            .anchorAt(400, 300),
                    0.85);
        }
        return camera.pose().position();
    }

    private Optional<String> pick(double x, double y, Selection selection) {
        Vector2d at = FRONT.project(new Vector3d(x, y, 0)).orElseThrow();
        return new Picker(FRONT, solids, markers).entityAt(at.x, at.y, selection);
    }

    private static Entity box(String id, double x, double z) {
        return Entity.of(id).with(Collider.COMPONENT).with(Entity.POSITION, new Vector3d(x, 0, z));
    }
}
