package dev.ballast.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Joint;
import dev.ballast.editor.play.Playback;
import dev.ballast.file.SceneFile;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A technical artist's first minutes: one click for a ragdoll, and a knee tightened while it falls. */
class RagdollJourneyTest extends MouseFixture {
    @TempDir
    Path folder;

    @Test
    void aKneeTightenedInPlayIsMirroredKeptAndSavedWithNoBone() throws IOException {
        click("#tab-ragdoll", "#ragdoll-add-mannequin");
        await(() -> document.scene().size() > 10);
        settle();
        String ragdoll = selected();
        String left = ragdoll + "/left-shin";
        String right = ragdoll + "/right-shin";
        clickAt(read(() -> {
            BodyPlan shin = workspace.blueprint().getValue().body(left).orElseThrow();
            return shin.boundsOf(shin.colliders().get(0)).center();
        }));
        await(() -> document.selection().contains(left));

        shown("#limit-angular-x-max");
        click("#follow-selection", "#play");
        awaitPlayedSeconds(0.2);
        type("#field-joint-limits-max", "20");
        awaitPlayedSeconds(read(this::playedFrame).time() + 2);
        click("#pause");

        assertThat(Math.toDegrees(
                        read(document::scene).entity(right).get(Joint.LIMITS).max()))
                .isCloseTo(20, within(1e-9));
        Frame fallen = read(this::playedFrame);
        assertThat(fallen.worldPose(ragdoll + "/head").position().y()).isLessThan(1);
        assertThat(List.of(left, right))
                .allSatisfy(knee -> assertThat(
                                Math.toDegrees(fallen.joint(knee).orElseThrow().position()))
                        .isBetween(-5.0, 25.0));
        picture("ragdoll");

        click("#stop", "#dialog-yes");
        await(() -> workspace.playback().status() == Playback.Status.STOPPED);
        Path file = folder.resolve("dummy.scene.json");
        picker.willChoose(file);
        click("#save");
        await(() -> !document.isModified());

        Scene saved = SceneFile.read(file, read(document::project).components());
        assertThat(saved.entities()).map(Entity::displayName).containsExactly("Floor", "mannequin");
        Object tightened = Map.of("components", Map.of("joint", Map.of("limits", List.of(0.0, 20.0))));
        assertThat(saved.entity(ragdoll).overrides().data())
                .isEqualTo(Map.of("left-shin", tightened, "right-shin", tightened));
        assertThat(folder.resolve(saved.entity(ragdoll).get(Ragdoll.MODEL))).isRegularFile();
    }
}
