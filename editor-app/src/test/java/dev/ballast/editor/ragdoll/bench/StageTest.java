package dev.ballast.editor.ragdoll.bench;

import static dev.ballast.editor.ragdoll.bench.Mannequins.DOLL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageTest {
    private static Dummy dummyOf(Blueprint blueprint) {
        return Dummy.of(blueprint, DOLL).orElseThrow();
    }

    /** Returns where the pelvis ends, in the ragdoll's own size. */
    private static Vector3d ending(Dummy dummy, Stunt test) {
        Stage stage = Stage.of(dummy, test).orElseThrow();
        try (Take take = new Take(stage, new Vector3d())) {
            while (!take.isOver()) {
                take.step();
            }
            assertThat(take.stillSince()).as("it comes to rest").isPresent();
            return take.frame().worldPose(dummy.id() + "/pelvis").position().div(stage.size(), new Vector3d());
        }
    }

    @ParameterizedTest
    @CsvSource({"DROP, 0.3, 1.2, 0, 0.15", "PUSH, 0.7, 2, 0, 0.15", "STAIRS, 0.9, 2.2, 0, 0.5", "HANG, 0.5, 0.8, 0.6, 1"
    })
    void aTestEndsAlikeForADollAndAGiant(Stunt test, double left, double right, double low, double high) {
        for (double height : List.of(0.6, 6.0)) {
            Blueprint blueprint =
                    Blueprint.of(Scene.of(Mannequins.doll().with(Ragdoll.HEIGHT, height)), Mannequins.on("jolt"));

            Vector3d pelvis = ending(dummyOf(blueprint), test);

            assertThat(pelvis.x).isBetween(left, right);
            assertThat(pelvis.y).isBetween(low, high);
        }
    }

    @Test
    void theCopyFallsThoughTheOriginalIsAnimatedPinnedTiedAndOnALayerOfItsOwn() {
        Scene scene = Scene.of(
                Mannequins.doll().with(Muscle.MODE, RagdollMode.ANIMATED).with(Entity.POSITION, new Vector3d(9, 9, 9)));
        Blueprint held = Mannequins.tuned(Blueprint.of(scene, Mannequins.on("jolt")), whole -> {
            Scene tuned = whole.update("doll/pelvis", bone -> bone.with(Muscle.PINNED, true))
                    .add(Entity.of("nail").with(Joint.BODY2, "doll/head"), DOLL);
            for (Entity bone : whole.subtree("doll/pelvis")) {
                tuned = tuned.update(
                        bone.id(),
                        old -> old.with(Collider.LAYERS, List.of("7")).with(Collider.COLLIDES_WITH, List.of("8")));
            }
            return tuned;
        });

        assertThat(ending(dummyOf(held), Stunt.DROP).y).isBetween(0.0, 0.3);
    }

    @Test
    void theCopyHasTheOriginalsTuningScaleAndPower() {
        Scene scene = Scene.of(Entity.of("group").with(Entity.SCALE, new Vector3d(2)))
                .add(Mannequins.doll().with(Muscle.MODE, RagdollMode.POWERED), "group");
        Blueprint original = Mannequins.tuned(
                Blueprint.of(scene, Mannequins.on("jolt")),
                whole -> whole.update("doll/head", head -> head.with(RigidBody.MASS, 9.0)));

        Dummy dummy = dummyOf(original);

        assertThat(dummy.standing().body("doll/head").orElseThrow().mass().mass())
                .isEqualTo(9);
        assertThat(Stage.of(dummy, Stunt.DROP).orElseThrow().size()).isCloseTo(3.6, within(0.1));
        assertThat(Muscle.inEffect(dummy.scene(), "doll/head", Muscle.MODE)).isEqualTo(RagdollMode.POWERED);
        assertThat(Muscle.inEffect(dummy.limp().scene(), "doll/head", Muscle.MODE))
                .isEqualTo(RagdollMode.LIMP);
    }

    @Test
    void aRagdollInAPrefabIsCopiedToo(@TempDir Path folder) throws IOException {
        Project project = Mannequins.on("jolt").withRoot(folder);
        Files.copy(Mannequins.on("jolt").root().orElseThrow().resolve("models/mannequin.glb"), folder.resolve("m.glb"));
        SceneFile.write(
                folder.resolve("guard.scene.json"),
                Scene.of(Entity.of("group")).add(Mannequins.doll().with(Ragdoll.MODEL, "m.glb"), "group"),
                project.components());
        Blueprint blueprint =
                Blueprint.of(Scene.of(Entity.of("guard").with(Prefab.SCENE, "guard.scene.json")), project);

        assertThat(ending(Dummy.of(blueprint, "guard/doll").orElseThrow(), Stunt.DROP).y)
                .as("the pelvis has come down from 2 m")
                .isBetween(0.0, 0.3);
    }
}
