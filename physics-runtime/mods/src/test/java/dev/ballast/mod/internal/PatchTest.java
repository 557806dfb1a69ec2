package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest extends ModFixture {
    @Test
    void allSixOperationsApplyByKeyOrLabelInAnyCaseAndTheBaseStaysAsItWas() throws IOException {
        byte[] before = Files.readAllBytes(sceneFile());
        mod("a");
        patch(
                "a",
                "{ 'OP': 'ADD_ENTITY', 'id': 'lamp', 'parent': 'door', 'Name': 'Lamp', 'components': { 'Visual': { 'Colour': '#FF0000' } } }",
                "{ 'op': 'addEntity', 'entity': { 'id': 'sign', 'position': [1, 2] }, 'after': null }",
                "{ 'op': 'modifyEntity', 'entity': 'crate', 'parent': null, 'after': 'floor', 'properties': { 'position': null } }",
                "{ 'op': 'modifyComponent', 'entity': 'door', 'component': 'Rigid Body', 'properties': { 'MASS': '5', 'linear damping': 2 } }",
                "{ 'op': 'modifyComponent', 'component': 'settings', 'properties': { 'gravity': [0, -1, 0] } }",
                "{ 'op': 'attachComponent', 'entity': 'crate', 'component': 'rigidBody' }",
                "{ 'op': 'detachComponent', 'entity': 'door', 'component': 'COLLIDER' }",
                "{ 'op': 'removeEntity', 'entity': 'crates' }");

        PatchedScene read = load(all());

        Scene expected = Scene.of(
                        Entity.of("sign").with(Entity.POSITION, new Vector3d(1, 2, 0)),
                        BASE.entity("floor"),
                        Entity.of("crate").with(Collider.COMPONENT).with(RigidBody.COMPONENT),
                        BASE.entity("door")
                                .withoutComponent("collider")
                                .with(RigidBody.MASS, 5.0)
                                .with(RigidBody.LINEAR_DAMPING, 2.0))
                .add(Entity.of("lamp").with(Entity.NAME, "Lamp").with(Visual.COLOR, 0xff0000), "door")
                .withSettings(BASE.settings().with(PhysicsSettings.GRAVITY, new Vector3d(0, -1, 0)));
        assertThat(warningsOf(read)).isEmpty();
        assertThat(read.scene()).isEqualTo(expected);
        assertThat(sceneFile()).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            { 'op': 'explode', 'entity': 'door' } | no such operation
            { 'entity': 'door' } | has no "op"
            7 | must be an object
            { 'op': 'removeEntity', 'entity': 'nobody' } | no entity "nobody"
            { 'op': 'removeEntity', 'entity': ['door'] } | must be text
            { 'op': 'removeEntity', 'entity': 'door/leaf' } | is generated
            { 'op': 'addEntity', 'entity': 'door' } | already
            { 'op': 'addEntity', 'entity': 'x', 'parent': 'nobody' } | no entity "nobody"
            { 'op': 'addEntity', 'entity': 'x', 'components': { '': {} } } | needs a name
            { 'op': 'modifyEntity', 'entity': 'crates', 'parent': 'crate' } | below itself
            { 'op': 'modifyEntity', 'entity': 'door', 'properties': { 'position': 'up' } } | "position"
            { 'op': 'modifyComponent', 'entity': 'door', 'component': 'rigidBody', 'properties': { 'ccd': true, 'mas': 1 } } | nearest is "mass"
            { 'op': 'modifyComponent', 'entity': 'door', 'component': 'rigidBody', 'properties': { 'mass': -1 } } | "mass"
            { 'op': 'modifyComponent', 'entity': 'door', 'component': 'rigidBody', 'mass': 1 } | inside "properties"
            { 'op': 'detachComponent', 'entity': 'floor', 'component': 'rigidBody' } | no component
            """)
    void aBadOperationIsNamedAndSkippedAndTheRestApplies(String bad, String cause) throws IOException {
        mod("a");
        patch("a", bad, HEAVY.formatted(5));

        PatchedScene read = load(all());

        assertThat(warningsOf(read))
                .singleElement()
                .asString()
                .contains("The mod a, patches/yard.patch.json, operation 1", cause);
        assertThat(read.scene()).isEqualTo(BASE.update("door", door -> door.with(RigidBody.MASS, 5.0)));
    }

    @Test
    void aPatchThatCannotBeUsedIsNamedAndTheOthersApply() throws IOException {
        mod("a");
        patch("a", HEAVY.formatted(5));
        write("mods/a/patches/cut.patch.json", "{\n 'operations': [ {");
        write("mods/a/patches/new.patch.json", "{ 'version': 2, 'scene': 'levels/yard.scene.json', 'operations': [] }");
        write("mods/a/patches/stray.patch.json", "{ 'scene': 'yard.scene.json', 'operations': [] }");

        PatchedScene read = load(all());

        assertThat(String.join("\n", warningsOf(read)))
                .contains("cut.patch.json, line 2", "new.patch.json: it has version 2", "no scene \"yard.scene.json\"");
        assertThat(read.scene().entity("door").get(RigidBody.MASS)).isEqualTo(5);
    }

    @Test
    void eachModSeesWhatThoseBeforeItDidAndConflictsNameBoth() throws IOException {
        mod("late", "priority = 5");
        mod("early");
        patch(
                "early",
                HEAVY.formatted(1),
                "{ 'op': 'addEntity', 'entity': 'lamp' }",
                "{ 'op': 'removeEntity', 'entity': 'crates' }");
        patch(
                "late",
                HEAVY.formatted(2),
                "{ 'op': 'modifyEntity', 'entity': 'lamp', 'name': 'Lit' }",
                "{ 'op': 'modifyEntity', 'entity': 'crate', 'name': 'Box' }");

        PatchedScene read = load(all());

        assertThat(read.scene().entity("door").get(RigidBody.MASS)).isEqualTo(2);
        assertThat(read.scene().entity("lamp").displayName()).isEqualTo("Lit");
        assertThat(read.changes().stream().map(change -> change.conflict().orElse("")))
                .containsExactly("overridden by late", "", "needed by late", "overrides early", "", "removed by early");
        assertThat(warningsOf(read)).singleElement().asString().endsWith("as the mod early removes it.");
    }

    @Test
    void aSceneThatIsUsedAsAPrefabComesPatchedToo() throws IOException {
        mod("a");
        patch("a", HEAVY.formatted(5));
        Scene outer = Scene.of(Entity.of("yard").with(Prefab.SCENE, "levels/yard.scene.json"));

        assertThat(Blueprint.of(outer, project(start(all(), false)))
                        .body("yard/door")
                        .orElseThrow()
                        .mass()
                        .mass())
                .isEqualTo(5);
    }

    @Test
    void whatAModAddsOrTakesAwayClashesWithWhatALaterOneDoesToIt() throws IOException {
        mod("a");
        mod("b");
        patch(
                "a",
                "{ 'op': 'attachComponent', 'entity': 'crate', 'component': 'rigidBody', 'properties': { 'mass': 5 } }",
                "{ 'op': 'addEntity', 'entity': 'lamp', 'name': 'Lamp' }",
                "{ 'op': 'detachComponent', 'entity': 'door', 'component': 'rigidBody' }",
                "{ 'op': 'removeEntity', 'entity': 'floor' }");
        patch(
                "b",
                HEAVY.replace("door", "crate").formatted(7),
                "{ 'op': 'modifyEntity', 'entity': 'lamp', 'name': 'Torch' }",
                HEAVY.formatted(7),
                "{ 'op': 'addEntity', 'entity': 'rug', 'parent': 'floor' }");

        assertThat(load(all()).changes())
                .extracting(change -> change.conflict().orElse(""))
                .containsExactly(
                        "overridden by b",
                        "overridden by b",
                        "needed by b",
                        "needed by b",
                        "overrides a",
                        "overrides a",
                        "removed by a",
                        "removed by a");
    }

    @Test
    void twoModsOverrideDifferentKeysOfOnePartAndItsPrefabsPatchesAreReported() throws IOException {
        SceneFile.write(
                home.resolve("game/part.scene.json"),
                Scene.of(Entity.of("box").with(RigidBody.MASS, 1.0), Entity.of("label")),
                BuiltInComponents.installed());
        mod("a");
        mod("b");
        patch(
                "a",
                "{ 'op': 'addEntity', 'entity': 'c', 'components': { 'prefab': { 'scene': 'part.scene.json' } }, 'overrides': { 'box': { 'components': { 'rigidBody': { 'mass': 9 } } } } }");
        patch(
                "b",
                "{ 'op': 'modifyEntity', 'entity': 'c', 'overrides': { 'box': { 'position': [0, 2, 0], 'components': { 'rigidBody': { 'linearDamping': 3 } } } } }");
        write(
                "mods/b/patches/part.patch.json",
                "{ 'scene': 'part.scene.json', 'operations': [{ 'op': 'removeEntity', 'entity': 'lid' }] }");

        PatchedScene read = load(all());
        Entity box = Blueprint.of(read.scene(), read.project()).scene().entity("c/box");

        assertThat(List.of(
                        box.get(RigidBody.MASS),
                        box.get(RigidBody.LINEAR_DAMPING),
                        box.get(Entity.POSITION).y()))
                .containsExactly(9.0, 3.0, 2.0);
        assertThat(read.changes())
                .allMatch(change -> change.conflict().isEmpty())
                .anyMatch(change -> change.text().startsWith("In part.scene.json"));
        assertThat(warningsOf(read)).singleElement().asString().contains("part.patch.json", "\"lid\"");
    }

    @Test
    void slipsThatWouldDoNothingOrTooMuchAreNamed() throws IOException {
        mod("a");
        patch(
                "a",
                "{ 'op': 'removeEntity', 'entity': 'door', 'component': 'rigidBody' }",
                "{ 'op': 'removeEntity', 'entity': 'Door' }",
                "{ 'op': 'attachComponent', 'entity': 'crate', 'component': 'rigidBdy' }");
        write("mods/a/patches/yard.json", "{}");
        write("mods/draft/patches/main.patch.json", "{}");

        PatchedScene read = load(all().withOff(List.of("hevy")));

        assertThat(read.scene().contains("door")).isTrue();
        assertThat(String.join("\n", warningsOf(read)))
                .contains(
                        "detachComponent",
                        "has the id \"door\"",
                        "operation 3",
                        "patches/yard.json is not read",
                        "draft has no mod.toml",
                        "no mod \"hevy\"");
    }
}
