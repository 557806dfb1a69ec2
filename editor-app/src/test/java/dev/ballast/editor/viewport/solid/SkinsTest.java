package dev.ballast.editor.viewport.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.viewport.camera.Camera;
import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.workspace.PosePreview;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.geometry.Pose;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.Rig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The mannequin with three tiny bones, so that whatever is hit beyond them is its skin. */
class SkinsTest {
    private static final Project SAMPLES =
            Project.defaults().withRoot(Path.of(System.getProperty("ballast.root"), "scenes"));
    private static final View FRONT = new View(new Camera(new Vector3d(0, 1, 0), 0, 0, 5), 800, 600);
    private static final Entity OWNER =
            Entity.of("man").with(Ragdoll.MODEL, "models/mannequin.glb").with(Ragdoll.BAKED, true);

    private final Solids solids = new Solids(SAMPLES);
    private Scene scene = Scene.of(OWNER);
    private Blueprint blueprint = Blueprint.of(Scene.empty(), SAMPLES);

    @BeforeEach
    void showTheMannequin() throws IOException {
        Rig rig = Rig.of(OWNER, SAMPLES.assets());
        for (String node : List.of("pelvis", "head", "calf_l")) {
            Pose rest = rig.restPoseOf(rig.model().indexOf(node).orElseThrow());
            scene = scene.add(
                    Entity.of(node)
                            .with(Bone.NODE, node)
                            .with(RigidBody.COMPONENT)
                            .with(Collider.SHAPE, ShapeKind.SPHERE)
                            .with(Collider.RADIUS, 0.01)
                            .with(Entity.POSITION, rest.position())
                            .with(Entity.ROTATION, rest.rotation()),
                    "man");
        }
        show(scene);
    }

    @Test
    void aClickOnTheSkinSelectsTheBoneThatMovesItAndAnotherTheRagdoll() {
        Vector3d shin = blueprint.worldPose("calf_l").position().sub(0, 0.2, 0, new Vector3d());
        Vector2d at = FRONT.project(shin).orElseThrow();

        assertThat(pick(new Vector3d(0, 1.7, 0))).contains("head");
        assertThat(pick(new Vector3d(0, 1.3, 0))).contains("pelvis");
        assertThat(pick(shin)).contains("calf_l");
        assertThat(pick(new Vector3d(0.5, 1.75, 0))).isEmpty();
        assertThat(new Picker(FRONT, solids, List.of()).entityBehind(at.x, at.y, "calf_l"))
                .contains("man");
    }

    @Test
    void theSkinFollowsItsBodiesAndIsBentOnlyWhenOneHasMoved() {
        SkinShape before = skin().shape();

        show(scene.add(Entity.of("crate").with(Collider.COMPONENT)));
        assertThat(skin().shape()).isSameAs(before);

        show(scene.update(
                "head", head -> head.with(Entity.POSITION, new Vector3d(head.get(Entity.POSITION)).add(0, 1, 0))));
        assertThat(topOf(skin().shape())).isCloseTo(topOf(before) + 1, within(1e-4));
    }

    @Test
    void withTheSkinOffOrHiddenTheBonesAreSolidsAgain() {
        assertThat(solids.all()).hasSize(3).allMatch(solid -> solid.look().isSkinned());

        solids.showSkins(false);
        assertThat(solids.skins()).isEmpty();
        assertThat(solids.all()).hasSize(3).allMatch(solid -> solid.look().presence() == Solid.Presence.OPAQUE);
        assertThat(pick(new Vector3d(0, 1.3, 0))).isEmpty();

        solids.showSkins(true);
        assertThat(solids.skins()).hasSize(1);
        show(scene.update("man", man -> man.with(EditorFlags.HIDDEN, true)));
        assertThat(solids.skins()).isEmpty();
        show(scene);
        show(scene.remove("man"));
        assertThat(solids.skins()).isEmpty();
        assertThat(solids.all()).isEmpty();
    }

    @Test
    void theSelectionDecidesWhoseLinesAreDrawnOverTheSkin() {
        assertThat(BoneEmphasis.sort(solids, Selection.NONE)).containsOnlyKeys(BoneEmphasis.BACKGROUND);
        assertThat(BoneEmphasis.sort(solids, Selection.of("man"))).containsOnlyKeys(BoneEmphasis.WHOLE);
        assertThat(BoneEmphasis.sort(solids, Selection.of("head")))
                .containsExactly(
                        Map.entry(BoneEmphasis.BESIDE, Set.of("pelvis", "calf_l")),
                        Map.entry(BoneEmphasis.SINGLED_OUT, Set.of("head")));
    }

    @Test
    void aRagdollIsFramedByItsSkin() {
        assertThat(Framing.of(List.of("man"), solids).orElseThrow().size().y).isCloseTo(1.8, within(0.02));
        assertThat(Framing.of(List.of("head"), solids).orElseThrow().size().y).isLessThan(0.1);
    }

    @Test
    void aPreviewPosesSkinAndCollidersUntilItIsCleared() {
        Model model = skin().model();
        Clip walk = model.clips().stream()
                .filter(clip -> clip.name().equals("Walk"))
                .findFirst()
                .orElseThrow();
        List<Matrix4d> pose = model.poseAt(walk, 0.3);
        Vector3d knee = pose.get(model.indexOf("calf_l").orElseThrow()).getTranslation(new Vector3d());

        solids.update(blueprint, Posing.of(new PosePreview.Still("man", "Walk", 0.3, Set.of()), blueprint));
        assertThat(knee.distance(blueprint.worldPose("calf_l").position())).isGreaterThan(0.02);
        assertThat(solids.below(List.of("calf_l")).get(0).pose().position().distance(knee))
                .isLessThan(0.005);
        assertThat(skin().shape().positionsOf(0))
                .containsExactly(model.surfaces().get(0).positionsIn(pose), within(0.005f));

        solids.update(blueprint, Posing.NONE);
        assertThat(solids.below(List.of("calf_l")).get(0).pose().isCloseTo(blueprint.worldPose("calf_l"), 1e-9))
                .isTrue();
    }

    private void show(Scene next) {
        blueprint = blueprint.update(next);
        solids.update(DebugScene.of(blueprint));
    }

    private ShownSkin skin() {
        return solids.skins().iterator().next();
    }

    private static double topOf(SkinShape shape) {
        return shape.mesh().orElseThrow().bounds().max().y();
    }

    private Optional<String> pick(Vector3dc point) {
        Vector2d at = FRONT.project(point).orElseThrow();
        return new Picker(FRONT, solids, List.of()).entityAt(at.x, at.y, Selection.NONE);
    }
}
