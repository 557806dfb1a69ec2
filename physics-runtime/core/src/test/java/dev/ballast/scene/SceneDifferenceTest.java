package dev.ballast.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SceneDifferenceTest {
    private final Scene row = Scene.of(Entity.of("a"), Entity.of("b"), Entity.of("c"), Entity.of("d"));

    @Test
    void oneEditedValueIsOneChangeAndComparesOneEntity() {
        Scene large = Scene.of(IntStream.range(0, 5000)
                .mapToObj(i -> Entity.of("e" + i).with(RigidBody.COMPONENT))
                .toArray(Entity[]::new));
        Scene edited = large.update("e7", entity -> entity.with(RigidBody.MASS, 5.0));
        assertThat(edited.entitiesDifferingFrom(large)).containsExactly("e7");
        assertThat(large.changesTo(edited)).containsExactly(new SceneChange.SetKey("e7", "rigidBody", "mass", 5));
        assertThat(edited.changesTo(large)).containsExactly(new SceneChange.UnsetKey("e7", "rigidBody", "mass"));
    }

    @Test
    void settingAKeyToItsDefaultIsStillAChange() {
        Scene set = row.update("a", entity -> entity.with(Entity.NAME, ""));
        assertThat(row.changesTo(set)).containsExactly(new SceneChange.SetKey("a", Entity.OWN, "name", ""));
    }

    @Test
    void movingOneSiblingIsOneMoveEitherWay() {
        assertThat(row.changesTo(row.move("a", null, 3))).containsExactly(new SceneChange.Move("a", null, "d"));
        assertThat(row.changesTo(row.move("d", null, 0))).containsExactly(new SceneChange.Move("d", null, null));
    }

    @Test
    void aChildIsRescuedBeforeItsParentIsRemoved() {
        Scene nested = row.move("b", "a", 0);
        Scene rescued = nested.move("b", "c", 0).remove("a");
        assertThat(nested.changesTo(rescued))
                .containsExactly(new SceneChange.Move("b", "c", null), new SceneChange.Remove("a"));
    }

    @Test
    void theChangesBetweenAnyTwoScenesTurnOneIntoTheOther() {
        Random random = new Random(1);
        List<Scene> scenes = new ArrayList<>(List.of(row, Scene.of(Entity.of("d"), Entity.of("e"))));
        for (int i = 0; i < 3000; i++) {
            scenes.add(randomEdit(scenes.get(Math.max(0, scenes.size() - 1 - random.nextInt(2))), random));
        }
        for (int i = 0; i < 3000; i++) {
            Scene from = scenes.get(random.nextInt(scenes.size()));
            Scene to = scenes.get(random.nextInt(scenes.size()));
            Scene result = from.apply(from.changesTo(to));
            assertThat(result.entities()).isEqualTo(to.entities());
            assertThat(result).isEqualTo(to);
        }
    }

    private static Scene randomEdit(Scene scene, Random random) {
        String id = String.valueOf((char) ('a' + random.nextInt(9)));
        String other = String.valueOf((char) ('a' + random.nextInt(9)));
        String parent = scene.contains(other) && !scene.path(other).contains(id) ? other : null;
        if (!scene.contains(id)) {
            return scene.add(
                    Entity.of(id), parent, random.nextInt(scene.children(parent).size() + 1));
        }
        return switch (random.nextInt(8)) {
            case 0 -> scene.remove(id);
            case 1 -> scene.update(id, entity -> entity.withData("part", other, random.nextInt(3)));
            case 2 -> scene.update(id, entity -> entity.withoutComponent("part"));
            case 3 ->
                scene.withSettings(
                        random.nextBoolean()
                                ? scene.settings().withData(other, 1)
                                : scene.settings().without(other));
            default ->
                scene.move(
                        id,
                        parent,
                        random.nextInt(Math.max(1, scene.children(parent).size())));
        };
    }
}
