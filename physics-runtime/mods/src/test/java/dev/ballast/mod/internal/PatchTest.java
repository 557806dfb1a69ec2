package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest extends ModFixture {
    private static final String HEAVY =
            "{ 'op': 'modifyComponent', 'entity': 'door', 'component': 'rigidBody', 'properties': { 'mass': %d } }";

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
    void savingKeepsOperationsThatWaitForAnotherModAndRefusesToReplaceADamagedPatch() throws IOException {
        mod("base");
        mod("own", "priority = 1");
        patch("base", "{ 'op': 'addEntity', 'entity': 'lamp' }");
        ModSelection editing = all().editing(Optional.of("own"));
        PatchedScene both = load(editing);
        both.savePatch(both.scene().update("lamp", lamp -> lamp.with(Entity.NAME, "Lit")));

        PatchedScene alone = load(editing.withOff(List.of("base")));
        alone.savePatch(alone.scene().remove("crates"));

        assertThat(load(all()).scene())
                .isEqualTo(BASE.remove("crates").add(Entity.of("lamp").with(Entity.NAME, "Lit")));
        Path file = Files.writeString(alone.patchFile().orElseThrow(), "<<<<<<< HEAD");
        assertThatThrownBy(() -> load(editing).savePatch(BASE)).hasMessageContaining("no readable patch");
        assertThat(file).hasContent("<<<<<<< HEAD");
    }

    /** Each round edits what the last one saved, on top of another mod, so the patch is replaced again and again. */
    @Test
    void aSavedPatchAppliedToTheBaseGivesExactlyTheEditedScene() throws IOException {
        mod("under");
        mod("own", "priority = 1");
        patch("under", HEAVY.formatted(3), "{ 'op': 'addEntity', 'entity': 'lamp', 'parent': 'door' }");
        Project editing = project(start(all().editing(Optional.of("own")), false));
        Project playing = project(start(all(), false));
        Random random = new Random(11);
        for (int round = 0; round < 200; round++) {
            PatchedScene opened = PatchedScene.read(sceneFile(), editing);
            Scene edited = opened.scene();
            for (int edit = random.nextInt(8); edit >= 0; edit--) {
                edited = randomlyEdited(edited, random);
            }

            opened.savePatch(edited);

            PatchedScene played = PatchedScene.read(sceneFile(), playing);
            assertThat(played.scene()).as("round %d", round).isEqualTo(edited);
            assertThat(warningsOf(played)).noneMatch(warning -> warning.contains("skipped"));
            if (round % 10 == 9) {
                Files.delete(opened.patchFile().orElseThrow());
            }
        }
    }

    private static Scene randomlyEdited(Scene scene, Random random) {
        String id = scene.size() == 0 ? null : pick(scene.entities(), random).id();
        String parent = id == null || random.nextBoolean()
                ? null
                : pick(scene.entities(), random).id();
        ComponentType type = pick(
                Project.defaults().components().types().stream()
                        .filter(each -> !each.isRuntimeOnly())
                        .toList(),
                random);
        return switch (id == null ? 0 : random.nextInt(8)) {
            case 0, 1 ->
                scene.add(
                        Entity.of("\"é " + random.nextLong()).with(type).with(Entity.NAME, "a\\b\n"),
                        parent,
                        random.nextInt(scene.children(parent).size() + 1));
            case 2 -> scene.remove(id);
            case 3 ->
                parent != null && scene.path(parent).contains(id)
                        ? scene
                        : scene.move(
                                id,
                                parent,
                                random.nextInt(
                                        Math.max(1, scene.children(parent).size())));
            case 4 ->
                scene.withSettings(
                        random.nextBoolean()
                                ? scene.settings().with(PhysicsSettings.TICK_RATE, 30.0 + random.nextInt(90))
                                : scene.settings().without("tickRate"));
            default -> scene.update(id, entity -> randomlyEdited(entity, type, random));
        };
    }

    private static Entity randomlyEdited(Entity entity, ComponentType type, Random random) {
        return switch (random.nextInt(8)) {
            case 0 ->
                entity.with(Entity.POSITION, new Vector3d(random.nextGaussian(), 1e-9, 0))
                        .without(Entity.NAME);
            case 1 -> entity.with(Entity.ROTATION, Rotations.fromAngles(random.nextDouble(), 1, 2));
            case 2 ->
                entity.components().isEmpty()
                        ? entity
                        : entity.withoutComponent(
                                pick(List.copyOf(entity.components()), random).name());
            case 3 ->
                entity.withData(
                        pick(List.of("rigidBody", "unknown"), random),
                        pick(List.of("mass", "typo"), random),
                        random.nextGaussian());
            case 4 ->
                random.nextBoolean()
                        ? entity.withData(Entity.OVERRIDES, "leaf", Map.of("name", "Leaf " + random.nextInt()))
                        : entity.withoutKey(Entity.OVERRIDES, "leaf");
            default ->
                type.properties().stream()
                        .filter(property -> random.nextInt(3) == 0)
                        .reduce(
                                entity.with(type),
                                (each, property) -> random.nextBoolean()
                                        ? each.without(property)
                                        : each.withData(type.name(), property.key(), property.defaultData()),
                                (one, other) -> other);
        };
    }

    private static <T> T pick(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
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
    void aSaveKeepsWhatChangesNothingOnlyBecauseAnotherModIsOff() throws IOException {
        mod("a");
        mod("b");
        patch("a", HEAVY.formatted(2));
        ModSelection editing = all().editing(Optional.of("b"));
        PatchedScene first = load(editing);
        first.savePatch(first.scene()
                .update("door", door -> door.with(RigidBody.MASS, 20.0).with(RigidBody.LINEAR_DAMPING, 1.0)));
        PatchedScene alone = load(editing.withOff(List.of("a")));
        alone.savePatch(alone.scene().remove("crates"));

        assertThat(load(all()).scene().entity("door").get(RigidBody.MASS)).isEqualTo(20);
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
