package dev.ballast.editor.ragdoll.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.ragdoll.bench.Mannequins;
import dev.ballast.scene.Scene;
import org.junit.jupiter.api.Test;

class DoctorPaneTest extends EditorFixture {
    @Test
    void aFindingSelectsItsBoneAndItsFixReachesTheCopyOnTheBench() {
        interact(() -> document.load(null, Mannequins.on("jolt"), Scene.of(Mannequins.doll())));
        await(() -> document.scene().contains("doll/head"));
        interact(() ->
                document.edit("Spoil", scene -> scene.update("doll/head", head -> head.with(RigidBody.MASS, 400.0))));

        run("doctor-examine");
        click(".finding .bone");
        assertThat(read(() -> document.selection().ids())).containsExactly("doll/head");

        click("#bench-drop", ".finding .fix");
        await(() -> workspace
                .sideScene()
                .frameProperty()
                .get()
                .filter(frame ->
                        frame.blueprint().body("doll/head").orElseThrow().mass().mass() < 10)
                .isPresent());
        click("#bench-drop");
        await(() -> textOf("#doctor-verdict").equals("Nothing is wrong"));

        run("undo");
        await(() -> textOf("#doctor-verdict").equals("Out of date"));
    }
}
