package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Flags;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.solid.Cutaway;
import dev.ballast.editor.viewport.solid.SectionPlane;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SelectingTest extends Desk {
    private static final Camera FRONT = new Camera(new Vector3d(), 0, 0, 10);
    private static final Scene ROW =
            Scene.of(placed(CRATE, 0, 0, 2), box("shelf", 2, 2, 0.2), placed(box("wall", 6, 6, 1), 0, 0, -3));

    @Test
    void clicksOnOneSpotGoFromFrontToBackAndRound() {
        open(ROW);
        camera = FRONT;

        assertThat(Stream.generate(() -> pick(0, 0)).limit(4)).containsExactly("crate", "shelf", "wall", "crate");
        assertThat(pick(0.3, 0)).isEqualTo("crate");
    }

    @Test
    void aClickPassesThroughWhatIsHiddenOrLocked() {
        open(ROW);
        camera = FRONT;
        Flags.toggle(document, List.of("crate"), EditorFlags.HIDDEN);
        Flags.toggle(document, List.of("shelf"), EditorFlags.LOCKED);

        assertThat(pick(0, 0)).isEqualTo("wall");
        assertThat(solids.all().map(solid -> solid.look().entity())).containsExactlyInAnyOrder("shelf", "wall");

        Flags.toggle(document, List.of("crate"), EditorFlags.HIDDEN);
        assertThat(pick(0.3, 0)).isEqualTo("crate");
        assertThat(entity("crate")).isEqualTo(ROW.entity("crate"));
    }

    @Test
    void aBoxTakesWhatIsWhollyInsideItAndShiftAdds() {
        open(ROW.add(placed(Entity.of("spawn"), 2, 0, 0)), "wall");
        camera = FRONT;

        selecting.box(new Vector2d(300, 200), onScreen(new Vector2d(600, 400)));
        assertThat(document.selection().ids()).containsExactlyInAnyOrder("crate", "shelf", "spawn");

        document.select(Selection.of("wall"));
        shift = true;
        selecting.box(new Vector2d(600, 400), onScreen(new Vector2d(500, 200)));
        assertThat(document.selection().ids()).containsExactly("wall", "spawn");
    }

    @Test
    void aSectionPlaneOpensALevelToClicksAndToNewObjects() {
        document.setProject(document.project().withRoot(Path.of(System.getProperty("ballast.root"), "scenes")));
        open(Scene.of(
                Entity.of("room").with(Collider.SHAPE, ShapeKind.MESH).with(Collider.MESH, "models/room.obj"),
                placed(box("roof", 14, 0.2, 14), 0, 5, 0),
                placed(box("pillar", 1, 4, 1), 0, 2, 0)));
        camera = new Camera(new Vector3d(), 0, Math.PI / 2, 30);
        assertThat(pick(0, 0)).isEqualTo("roof");

        solids.setCutaway(new Cutaway(Set.of(), Optional.of(new SectionPlane(Axis.Y.direction(), 1.25)), false));

        assertThat(picture().bodyAt(400, 300)).contains("pillar");
        assertAt(picture().ground().dropPoint(400, 300), 0, 1.25, 0);
        assertThat(boundsOf("room").max().y()).isCloseTo(1.25, within(1e-5));
        assertThat(boundsOf("room").size().x).isGreaterThan(11);
    }

    @Test
    void isolatingKeepsTheSelectionItsJointsAndWhatIsAddedLater() {
        open(ROW.add(Entity.of("hinge").with(Joint.BODY2, "crate")));
        picture();

        solids.setCutaway(new Cutaway(Cutaway.allBut(List.of("crate"), document.scene()), Optional.empty(), false));
        document.edit("Add", scene -> scene.add(box("new", 1, 1, 1)));

        assertThat(picture().solids().all().map(solid -> solid.look().entity()))
                .containsExactlyInAnyOrder("crate", "new");
        assertThat(solids.hides("hinge")).isFalse();
    }

    @Test
    void aModelShowsAndIsPickedInPlaceOfItsCollider() {
        document.setProject(document.project().withRoot(Path.of(System.getProperty("ballast.root"), "scenes")));
        solids.models().load(document.project().assets(), "models/room.obj");
        open(Scene.of(CRATE.with(Visual.MESH, "models/room.obj").with(Entity.SCALE, new Vector3d(0.5))));
        play("jolt", 30);

        assertThat(picture().solids().all()).singleElement().satisfies(model -> {
            assertThat(model.bounds().size().x).isBetween(6.0, 6.5);
            assertThat(model.pose().position().y()).isCloseTo(-1.25, within(0.05));
        });
    }

    @Test
    void aGeneratedPartStandsForItsOwnerUntilThatIsSelected() {
        ComponentType kit =
                ComponentType.of("kit", "Kit", "Makes a crate.").withGenerator((owner, assets) -> Scene.of(CRATE));
        document.setProject(document.project().withComponents(BuiltInComponents.REGISTRY.with(kit)));
        open(Scene.of(Entity.of("set").with(kit)));
        camera = FRONT;

        assertThat(List.of(pick(0, 0), pick(0.3, 0))).containsExactly("set", "set/crate");
        assertThat(picture().entitiesIn(new Vector2d(), new Vector2d(800, 600))).containsExactly("set");
    }

    private String pick(double x, double y) {
        selecting.click(at(x, y, 0));
        return selected().id();
    }
}
