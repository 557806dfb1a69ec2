package dev.ballast.editor.viewport.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.JointAxis;
import dev.ballast.component.Joint;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.internal.JointGeometry;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bone is a shape and a joint in one entity, and has the handles of both. */
class BoneHandlesTest extends Desk {
    private static final String SHIN = "ann/left-shin";

    @BeforeEach
    void selectAKnee() {
        document.load(
                null,
                document.project().withRoot(Path.of(System.getProperty("ballast.root"), "scenes")),
                Scene.of(Entity.of("ann").with(Ragdoll.MODEL, "models/mannequin.glb")));
        document.select(Selection.of(SHIN));
    }

    @ParameterizedTest
    @CsvSource({"tool-move, false", "tool-move, true", "tool-joint, false"})
    void aKneesLimitIsDragged(String tool, boolean inPlay) {
        run(tool, "snap-steps");
        if (inPlay) {
            play("jolt", 5);
        }
        DebugScene shown = picture().solids().shown();
        Pose dial = JointGeometry.of(shown, shown.blueprint().joint(SHIN).orElseThrow())
                .dial(JointAxis.ANGULAR_X);

        drag(on("limit-angular-x-max"), at(dial.transform(new Vector3d(0, 1, 0))));

        assertThat(Math.toDegrees(entity(SHIN).get(Joint.LIMITS).max())).isCloseTo(90, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"tool-move, true", "tool-joint, true", "tool-shape, false"})
    void noToolMovesTheAnchorAndOnlyEditColliderLeavesOutTheLimits(String tool, boolean limits) {
        run(tool);

        assertThat(handles()).isNotEmpty().noneMatch(handle -> handle.id().startsWith("anchor"));
        assertThat(handles().stream().anyMatch(handle -> handle.id().startsWith("limit")))
                .isEqualTo(limits);
        assertThat(toolbox.tool().hint().contains("yellow dots")).isEqualTo(limits);
    }
}
