package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OverlayTest extends ModFixture {
    @Test
    void theLastModsFileWinsAndEachCanStillBeReachedByName() throws IOException {
        write("game/a.txt", "game");
        write("game/b.txt", "only game");
        for (String id : List.of("high", "low")) {
            mod(id, "priority = " + id.length());
            write("mods/" + id + "/assets/a.txt", id);
        }
        Project project = project(start(all(), false));

        assertThat(Stream.of("a.txt", "b.txt", "mod://low/a.txt", "mod://low/assets/a.txt")
                        .map(path -> text(project, path)))
                .containsExactly("high", "only game", "low", "low");
        assertThat(text(project(start(all().withOff(List.of("high")), false)), "a.txt"))
                .isEqualTo("low");
        assertThat(load(all()).changes())
                .map(ModChange::toString)
                .containsExactly("low: Replaces a.txt (overridden by high)", "high: Replaces a.txt (overrides low)");
    }

    @Test
    void noPathLeavesItsRoot() throws IOException {
        Path secret = write("secret.txt", "secret");
        mod("a");
        mod("b");
        write("mods/a/assets/own.txt", "own");
        write("mods/b/assets/other.txt", "other");
        Project project = project(start(all(), false));

        assertThat(List.of(
                        "../secret.txt",
                        "../mod.toml",
                        "../../../secret.txt",
                        secret.toString(),
                        "mod://a/../b/assets/other.txt",
                        "mod://a/" + secret,
                        "mod://../secret.txt",
                        "mod://c/own.txt",
                        "mod://a/\0"))
                .noneMatch(project.assets()::contains);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norDoesALink() throws IOException {
        mod("a");
        Files.createSymbolicLink(
                write("mods/a/assets/own.txt", "").resolveSibling("link.txt"), write("secret.txt", "secret"));
        Project project = project(start(all(), false));

        assertThat(List.of("link.txt", "mod://a/link.txt")).noneMatch(project.assets()::contains);
    }

    @Test
    void anAssetThatNothingHasUsedForAWhileLeavesMemory() throws IOException {
        mod("a");
        write("mods/a/assets/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n");
        Project project = project(start(all(), false));
        Entity rock = Entity.of("rock")
                .with(Collider.SHAPE, ShapeKind.MESH)
                .with(Collider.MESH, "rock.obj")
                .with(Entity.SCALE, new Vector3d(2));
        Blueprint blueprint = Blueprint.of(Scene.of(rock), project);
        Reference<TriangleMesh> mesh = new WeakReference<>(project.assets().mesh("rock.obj"));

        blueprint.releaseUnusedAssets(Duration.ZERO);
        assertThat(project.assets().mesh("rock.obj")).isSameAs(mesh.get());
        blueprint = blueprint.update(Scene.empty());
        blueprint.releaseUnusedAssets(Duration.ofHours(1));
        assertThat(project.assets().isDecoded("rock.obj", TriangleMesh.class)).isTrue();

        for (int round = 0; round < 20 && !mesh.refersTo(null); round++) {
            blueprint.releaseUnusedAssets(Duration.ZERO);
            System.gc();
        }
        assertThat(mesh.refersTo(null)).isTrue();
        assertThat(project.assets().mesh("rock.obj").triangleCount()).isEqualTo(1);
    }

    private static String text(Project project, String path) {
        return new String(
                assertDoesNotThrow(() -> {
                    try (InputStream in = project.assets().open(path)) {
                        return in.readAllBytes();
                    }
                }),
                StandardCharsets.UTF_8);
    }
}
