package dev.ballast.editor.ragdoll.doctor;

import static dev.ballast.editor.ragdoll.bench.Mannequins.DOLL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.editor.HeadlessEditor;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.ragdoll.bench.Mannequins;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DoctorTest {
    private final HeadlessEditor editor = new HeadlessEditor();
    private final Workspace workspace = editor.workspace();
    private final Document document = editor.document();
    private final Doctor doctor = new Doctor(
            workspace, document.sceneProperty().map(scene -> scene.find(DOLL).map(Entity::id)));

    @BeforeEach
    void spoilTheMannequin() {
        document.load(null, Mannequins.on("jolt"), Scene.of(Mannequins.doll()));
        editor.await(() -> document.scene().contains("doll/head"));
        document.edit(
                "Spoil",
                scene -> scene.update("doll/head", head -> head.with(RigidBody.MASS, 400.0))
                        .update("doll/left-shin", shin -> shin.with(Joint.LIMITS, new Interval(0.5, 2))));
    }

    @Test
    void fixAllIsOneUndoStepOfOverridesAfterWhichItExaminesAgain() {
        Scene spoilt = document.authored();
        assertThat(run("doctor-examine")).extracting(Problem::topic).containsExactly(RestPoses.TOPIC, Masses.TOPIC);
        assertThat(document.authored()).isSameAs(spoilt);

        assertThat(run("doctor-fix-all")).isEmpty();

        assertThat(document.authored().size()).isOne();
        assertThat(document.scene().entity("doll/head").get(RigidBody.MASS)).isBetween(2.0, 10.0);
        assertThat(document.undoLabelProperty().get()).isEqualTo("Fix 2 Findings");
        document.undo();
        assertThat(document.authored()).isEqualTo(spoilt);
    }

    @Test
    void findingsGoStaleWithTheRagdollOrTheEngineAndCannotBeApplied() {
        List<Problem> findings = run("doctor-examine");

        document.edit(
                "Move",
                scene -> scene.update(DOLL, doll -> doll.with(Entity.POSITION, new Vector3d(3)))
                        .add(Entity.of("other")));
        assertThat(settledState()).isEqualTo(Doctor.State.FRESH);

        document.edit("Weigh", scene -> scene.update("doll/head", head -> head.with(RigidBody.MASS, 5.0)));
        doctor.fix(findings);
        assertThat(settledState()).isEqualTo(Doctor.State.STALE);
        assertThat(document.undoLabelProperty().get()).isEqualTo("Weigh");

        document.undo();
        assertThat(settledState()).isEqualTo(Doctor.State.FRESH);

        document.setProject(Mannequins.on("bullet"));
        assertThat(settledState()).isEqualTo(Doctor.State.STALE);
    }

    @Test
    void anExaminationIsAJobThatCanBeCancelled() {
        editor.settle();
        workspace.actions().get("doctor-examine").run();

        workspace.jobs().running().get(0).cancel();

        assertThat(settledState()).isEqualTo(Doctor.State.NONE);
        assertThat(workspace.actions().get("doctor-examine").enabled().getValue())
                .isTrue();
    }

    private Doctor.State settledState() {
        editor.settle();
        return doctor.stateProperty().get();
    }

    private List<Problem> run(String action) {
        workspace.actions().get(action).run();
        editor.await(() -> doctor.stateProperty().get() == Doctor.State.FRESH);
        return doctor.findingsProperty().get();
    }
}
