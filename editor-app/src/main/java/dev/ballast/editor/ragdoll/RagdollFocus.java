package dev.ballast.editor.ragdoll;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The ragdoll that the tab and the menu work on: the selected one, or else the last that was, or else any. */
final class RagdollFocus {
    private final Document document;
    private final Set<String> all = new TreeSet<>();
    private final ReadOnlyObjectWrapper<Optional<String>> ragdoll = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Scene seen = Scene.empty();

    RagdollFocus(Document document) {
        this.document = document;
        document.sceneProperty().subscribe(scene -> update());
        document.selectionProperty().subscribe(selection -> update());
    }

    ReadOnlyObjectProperty<Optional<String>> property() {
        return ragdoll.getReadOnlyProperty();
    }

    /** Returns its entity, as the scene has it now. */
    Optional<Entity> entity() {
        return ragdoll.get().flatMap(document.scene()::find).filter(entity -> entity.has(Ragdoll.COMPONENT));
    }

    Optional<String> id() {
        return entity().map(Entity::id);
    }

    List<String> bones() {
        return id().map(id -> Ragdolls.bonesOf(document.scene(), id)).orElse(List.of());
    }

    List<String> selectedBones() {
        return id().map(id -> Ragdolls.selectedBones(document.scene(), document.selection(), id))
                .orElse(List.of());
    }

    /** Returns what a mode is given to: the topmost selected bones, or with none the whole ragdoll. */
    List<String> tops() {
        List<String> limbs = Selection.of(selectedBones()).topmostIn(document.scene());
        return limbs.isEmpty() ? id().stream().toList() : limbs;
    }

    /** Returns a value that is worked out again whenever the ragdoll, the scene or the selection changes. */
    <T> ObservableValue<T> watching(Callable<T> value) {
        return Bindings.createObjectBinding(value, ragdoll, document.sceneProperty(), document.selectionProperty());
    }

    private void update() {
        Scene scene = document.scene();
        for (String id : scene.entitiesDifferingFrom(seen)) {
            if (scene.find(id).filter(entity -> entity.has(Ragdoll.COMPONENT)).isPresent()) {
                all.add(id);
            } else {
                all.remove(id);
            }
        }
        seen = scene;
        Optional<String> next = document.selection()
                .primary()
                .filter(scene::contains)
                .flatMap(id -> BoundRig.ownerOf(scene, id)
                        .or(() -> all.stream()
                                .filter(each -> scene.path(each).contains(id))
                                .findFirst()))
                .or(() -> ragdoll.get().filter(all::contains))
                .or(() -> all.stream().findFirst());
        if (!next.equals(ragdoll.get())) {
            ragdoll.set(next);
        }
    }
}
