package dev.ballast.editor.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.editor.EditorFixture;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ProblemsPaneTest extends EditorFixture {
    @Test
    void aDesignerFixesASunkenCrateAndAsksWhyItPassesAGate() {
        load(Scene.of(
                Entity.of("floor")
                        .with(Entity.POSITION, new Vector3d(0, -0.5, 0))
                        .with(Collider.SIZE, new Vector3d(9, 1, 9)),
                Entity.of("crate")
                        .with(Entity.POSITION, new Vector3d(0, 0.2, 0))
                        .with(RigidBody.COMPONENT)
                        .with(Collider.COMPONENT),
                Entity.of("gate").with(Entity.POSITION, new Vector3d(3, 0.5, 0)).with(Collider.SENSOR, true)));
        shown("#row-crate .severity-warning");

        click("#status-problems", "#fix-crate-0");
        await(() -> workspace.problems().getValue().isEmpty());

        interact(() -> document.select(Selection.of("crate", "gate")));
        run("why-no-collision");
        Node card = shown("#verdict");
        Node console = shown("#console");
        assertThat(read(() -> card.localToScene(0, 0).getY()))
                .as("it covers nothing above the panel")
                .isGreaterThanOrEqualTo(read(() -> console.localToScene(0, 0).getY()));
        click("#verdict-fix-0");
        await(() -> lookup("#verdict-sentence").queryLabeled().getText().endsWith("are 2 m apart."));
        click("#verdict-close");
        await(() -> !lookup("#verdict").query().isVisible());
    }

    @Test
    void aConcaveMugIsSplitFromItsProblem() {
        Entity mug = Entity.of("mug")
                .with(RigidBody.COMPONENT)
                .with(Collider.SHAPE, ShapeKind.MESH)
                .with(Collider.MESH, "models/mug.obj");
        interact(() -> document.load(null, document.project().withRoot(SAMPLES), Scene.of(mug)));

        click("#status-problems", "#fix-split");

        await(() -> document.scene().size() > 2 && workspace.areProblemsCurrent());
        assertThat(read(workspace.problems()::getValue)).isEmpty();
    }
}
