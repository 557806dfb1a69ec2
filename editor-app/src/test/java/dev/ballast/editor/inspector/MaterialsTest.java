package dev.ballast.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.MaterialPreset;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MaterialsTest {
    private static final Scene TABLE = Scene.of(Entity.of("table").with(RigidBody.MASS, 25.0))
            .add(block("top"), "table")
            .add(block("leg"), "table")
            .add(block("zone").with(Collider.SENSOR, true), "table")
            .add(block("vase").with(RigidBody.COMPONENT), "table");

    private final Document document = new Document(Project.defaults());

    private static Entity block(String id) {
        return Entity.of(id).with(Collider.COMPONENT);
    }

    private Inspection select(String... ids) {
        document.select(Selection.of(ids));
        return new Inspection(document, () -> Blueprint.of(document.editable(), document.project()));
    }

    private MaterialSummary summaryOf(String... ids) {
        Inspection inspection = select(ids);
        return MaterialSummary.of(inspection.matter(), inspection.blueprint());
    }

    private void load(Scene scene) {
        document.load(null, Project.defaults(), scene);
    }

    @Test
    void aCompoundBodyTakesItOnEverySolidColliderOfItsOwnInOneStep() {
        load(TABLE);
        assertThat(summaryOf("table")).isEqualTo(new MaterialSummary(Optional.empty(), "Custom", "25 kg"));

        select("table").make(MaterialPreset.STEEL);

        assertThat(summaryOf("table"))
                .isEqualTo(new MaterialSummary(Optional.of(MaterialPreset.STEEL), "Steel", "15600 kg"));
        assertThat(document.scene().entitiesDifferingFrom(TABLE)).containsExactly("leg", "table", "top");
        assertThat(select().blueprint().problems()).isEmpty();
        select("table").make(MaterialPreset.STEEL);
        document.undo();
        assertThat(document.scene()).isEqualTo(TABLE);
    }

    @Test
    void onePartOfABodyLeavesItsMassAndAllPartsSetIt() {
        load(TABLE);

        select("leg").make(MaterialPreset.RUBBER);
        assertThat(summaryOf("leg").state()).isEqualTo("Rubber");
        assertThat(summaryOf("leg").mass()).isEqualTo("25 kg, the whole body");

        select("leg", "top").make(MaterialPreset.ICE);
        assertThat(summaryOf("table").mass()).isEqualTo("1840 kg");
        select("leg").make(MaterialPreset.RUBBER);
        assertThat(summaryOf("table").state()).isEqualTo("Mixed");
    }

    @Test
    void theMassFollowsScaleAndMirroringAndCountsAreaIn2d() {
        Entity body = block("solid").with(RigidBody.COMPONENT).with(Entity.SCALE, new Vector3d(-2, 1, 0.25));
        load(Scene.of(body, Entity.of("space").with(Space2d.COMPONENT)).add(body.withId("flat"), "space"));

        select("solid", "space").make(MaterialPreset.WOOD);

        assertThat(summaryOf("solid").mass()).isEqualTo("300 kg");
        assertThat(summaryOf("flat").mass()).isEqualTo("1200 kg");
        assertThat(summaryOf("solid", "flat").mass()).isEqualTo("1500 kg in 2 bodies\n300 kg to 1200 kg each");
    }

    @Test
    void whatDoesNotMoveByPhysicsGetsNoDensity() {
        load(Scene.of(block("floor"), block("lift").with(RigidBody.TYPE, BodyType.KINEMATIC), Entity.of("empty")));

        select("floor", "lift", "empty").make(MaterialPreset.ICE);

        assertThat(summaryOf("floor", "lift"))
                .isEqualTo(new MaterialSummary(Optional.of(MaterialPreset.ICE), "Ice", ""));
        assertThat(document.scene().entity("lift").find(RigidBody.DENSITY)).isEmpty();
        assertThat(select("empty").matter().isEmpty()).isTrue();
    }

    @Test
    void aBodyKeepsItsWeightWhenItsDensityIsTakenAway() {
        load(TABLE);
        select("table").make(MaterialPreset.WOOD);

        select("table")
                .subject("rigidBody")
                .edit("Reset Density", (owner, held) -> held.values().without("density"));

        assertThat(document.scene().entity("table").find(RigidBody.MASS)).contains(1200.0);
    }
}
