package dev.ballast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabCommandsTest {
    @TempDir
    Path folder;

    private Path write(String path, Entity... entities) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        SceneFile.write(file, Scene.of(entities), BuiltInComponents.REGISTRY);
        return file;
    }

    private static Entity instance(String id, String path) {
        return Entity.of(id).with(Prefab.SCENE, path);
    }

    @Test
    void convertCopiesNestedPrefabsPastTakenNamesAndTheResultRuns() throws IOException {
        write(
                "game/ball.scene.json",
                Entity.of("ball").with(RigidBody.MASS, 3.0).with(Collider.COMPONENT));
        write("game/rack.scene.json", instance("one", "ball.scene.json"));
        Path yard = write("game/yard.scene.json", instance("rack", "rack.scene.json"));
        write("sequel/ball.scene.json", Entity.of("other"));
        Path copy = folder.resolve("sequel/rack.scene.json");

        assertThat(Run.of("convert", yard, copy).status()).isZero();

        assertThat(folder.resolve("sequel/rack-2.scene.json")).content().contains("ball-2.scene.json");
        assertThat(Run.of("simulate", copy, "--steps", "1", "--json")
                        .json()
                        .get("bodies")
                        .get("rack/one/ball")
                        .get("mass")
                        .asDouble())
                .isEqualTo(3);
    }

    @Test
    void checkNamesALoopAndAMissingPrefab() throws IOException {
        write("b.scene.json", instance("a", "a.scene.json"));
        Run run = Run.of("check", write("a.scene.json", instance("b", "b.scene.json"), instance("c", "c.scene.json")));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "contains itself: b.scene.json → a.scene.json → b.scene.json",
                        "The prefab \"c.scene.json\" is missing");
    }
}
