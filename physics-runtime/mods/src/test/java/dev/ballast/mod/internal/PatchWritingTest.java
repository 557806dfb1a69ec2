package dev.ballast.mod.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.component.RigidBody;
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

class PatchWritingTest extends ModFixture {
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
}
