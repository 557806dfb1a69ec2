package dev.ballast.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpansionTest {
    private static final Property<Integer> LINKS =
            Property.of("rope", "links", ValueType.INTEGER, 2).help("How many links it has.");
    private static final ComponentRegistry REGISTRY = BuiltInComponents.REGISTRY.with(
            ComponentType.of("rope", "Rope", "", LINKS).withGenerator((owner, assets) -> links(owner)));

    private final Scene authored = Scene.of(Entity.of("rope").with(LINKS, 2), Entity.of("other"));

    private static Scene links(Entity owner) {
        Scene parts = Scene.empty();
        for (int i = 0; i < owner.get(LINKS); i++) {
            parts = parts.add(Entity.of("link" + i).with(RigidBody.COMPONENT).with(Collider.COMPONENT));
        }
        return parts.add(Entity.of("pin").with(Joint.BODY2, "link0"), "link0");
    }

    @Test
    void partsAppearBelowTheirOwnerAndReferToEachOther() {
        Scene scene = expand(authored).scene();
        assertThat(scene.entities())
                .extracting(Entity::id)
                .containsExactly("rope", "rope/link0", "rope/pin", "rope/link1", "other");
        assertThat(scene.entity("rope/pin").get(Joint.BODY2)).isEqualTo("rope/link0");
    }

    @Test
    void anUpdateGivesWhatAFreshExpansionWould() {
        Expansion expansion = expand(authored);
        for (Scene edited : List.of(
                authored.update("rope", rope -> rope.with(LINKS, 3)),
                authored.move("other", "rope", 0),
                authored.remove("rope"),
                authored,
                authored.update("rope", rope -> rope.withoutComponent("rope")))) {
            expansion = expansion.update(edited);
            assertThat(expansion.scene()).isEqualTo(expand(edited).scene());
        }
    }

    @Test
    void partsArePlannedLikeAnyEntityAndNeverSaved() {
        Blueprint blueprint = Blueprint.of(authored, Project.defaults().withComponents(REGISTRY));
        assertThat(blueprint.bodies()).extracting(BodyPlan::id).containsExactly("rope/link0", "rope/link1");
        assertThat(blueprint.problemsOf("rope/pin")).isEmpty();
        assertThat(SceneFile.toText(blueprint.scene(), REGISTRY)).isEqualTo(SceneFile.toText(authored, REGISTRY));
    }

    private static Expansion expand(Scene authored) {
        return Expansion.of(authored, REGISTRY, SceneFile.in(Project.defaults()));
    }
}
