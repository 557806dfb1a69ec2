package dev.ballast.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.scene.internal.SizeLimits;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Scene family =
            Scene.of(Entity.of("a"), Entity.of("b")).add(Entity.of("a1"), "a").add(Entity.of("a2"), "a");

    @Test
    void entitiesComeBeforeTheirChildrenInTheOrderOfSiblings() {
        assertThat(family.entities()).extracting(Entity::id).containsExactly("a", "a1", "a2", "b");
        assertThat(family.move("b", "a", 1).entities()).extracting(Entity::id).containsExactly("a", "a1", "b", "a2");
    }

    @Test
    void anEditThatChangesNothingReturnsTheSameScene() {
        Scene named = family.update("a", entity -> entity.with(Entity.NAME, "A"));
        assertThat(named.update("a", entity -> entity.with(Entity.NAME, "A"))).isSameAs(named);
        assertThat(named.move("a2", "a", 1)).isSameAs(named);
    }

    @Test
    void anEditLeavesTheOldSceneAsItWas() {
        assertThat(family.remove("a").entities()).extracting(Entity::id).containsExactly("b");
        assertThat(family.size()).isEqualTo(4);
    }

    @Test
    void cyclesTakenIdsAndUnknownIdsAreRefused() {
        assertThatThrownBy(() -> family.move("a", "a1", 0)).hasMessageContaining("below itself");
        assertThatThrownBy(() -> family.add(Entity.of("a1"))).hasMessageContaining("already taken");
        assertThatThrownBy(() -> family.add(Entity.of("c"), "nobody")).hasMessageContaining("no entity \"nobody\"");
    }

    @Test
    void theHierarchyCannotGrowPastItsLimit() {
        Scene chain = family.add(Entity.of("1"));
        for (int depth = 2; depth <= SizeLimits.MAX_DEPTH; depth++) {
            chain = chain.add(Entity.of("" + depth), "" + (depth - 1));
        }
        Scene full = chain;
        assertThatThrownBy(() -> full.add(Entity.of("501"), "500")).hasMessageContaining("500 levels");
        assertThatThrownBy(() -> full.move("a", "499", 0)).hasMessageContaining("500 levels");
    }

    @Test
    void aWorldPoseComposesScaleThenZThenXThenY() {
        Entity parent = Entity.of("parent")
                .withData(Entity.OWN, "rotation", List.of(90, 90, 0))
                .with(Entity.SCALE, new Vector3d(2))
                .with(Entity.POSITION, new Vector3d(0, 0, 5));
        Scene scene = Scene.of(parent).add(Entity.of("child").with(Entity.POSITION, new Vector3d(0, 1, 0)), "parent");
        assertThat(scene.worldPose("child").position().distance(2, 0, 5)).isLessThan(1e-12);
    }
}
