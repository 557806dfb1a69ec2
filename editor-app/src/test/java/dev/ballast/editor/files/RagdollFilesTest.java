package dev.ballast.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RagdollFilesTest extends FilesFixture {
    private Entity selected() {
        return document.scene().entity(document.selection().primary().orElseThrow());
    }

    private Entity addMannequin() {
        int before = document.scene().size();
        files.placing().addMannequin();
        editor.await(() -> document.scene().size() > before + 10);
        editor.settle();
        return selected();
    }

    @Test
    void theMannequinIsCopiedInAndGetsAFloorOnlyInAnEmptyScene() throws IOException {
        newProject("game");

        Entity first = addMannequin();
        addMannequin();

        assertThat(folder.resolve("game").resolve(first.get(Ragdoll.MODEL))).isRegularFile();
        assertThat(document.editable().entities())
                .map(Entity::displayName)
                .containsExactly("Floor", "mannequin", "mannequin 2");
        assertThat(editor.workspace().problems().getValue()).isEmpty();
    }

    @Test
    void aModelWithNoSkinIsRefusedBeforeItIsCopied() throws IOException {
        newProject("game");

        files.placing().addRagdoll(write("art/slope.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
        editor.settle();

        assertThat(prompts.failures).singleElement().asString().contains("slope.obj", "skin");
        assertThat(document.scene().size()).isZero();
        assertThat(folder.resolve("game/models")).doesNotExist();
    }

    @Test
    void aTunedRagdollIsReusedAsAPrefab() throws IOException {
        newProject("game");
        PrefabActions.declare(editor.workspace(), files);
        String id = addMannequin().id();
        document.edit("Edit", scene -> scene.update(id + "/head", head -> head.with(RigidBody.MASS, 9.0)));

        editor.workspace().actions().get("prefab-create").run();
        editor.settle();
        files.placing().addAsset(selected().get(Prefab.SCENE));
        editor.settle();

        assertThat(document.scene().entities().stream()
                        .filter(entity -> entity.get(Bone.PART).equals("head")))
                .hasSize(2)
                .allMatch(head -> head.get(RigidBody.MASS) == 9);
        assertThat(editor.workspace().problems().getValue()).noneMatch(Problem::isError);
    }
}
