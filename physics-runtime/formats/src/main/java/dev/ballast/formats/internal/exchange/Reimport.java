package dev.ballast.formats.internal.exchange;

import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings an earlier import up to date. A value follows the file unless the user has changed it since. An entity's key is
 * the id that the reader gives it.
 */
final class Reimport {
    private final ComponentRegistry registry = BuiltInComponents.installed();
    private final Scene before;
    private final Scene fresh;
    private final String root;
    private final Notes notes;
    private final Map<String, String> stamps;
    private final Map<String, String> idByKey = new HashMap<>();
    private final Map<String, String> keyById = new HashMap<>();
    private final Set<String> known;
    private Scene scene;

    Reimport(Scene before, String root, Scene fresh, Notes notes) {
        this.before = before;
        this.root = root;
        this.fresh = fresh;
        this.notes = notes;
        scene = before;
        stamps = before.entity(root).get(Imported.STAMPS);
        idByKey.putAll(before.entity(root).get(Imported.ENTITIES));
        // A copy of the root that lacked an entity still names the original's.
        idByKey.replaceAll((key, id) -> before.contains(id) && belongsToAnother(id) ? root + " " + id : id);
        idByKey.put(Draft.ROOT, root);
        known = Set.copyOf(idByKey.keySet());
        idByKey.forEach((key, id) -> keyById.put(id, key));
    }

    /** Returns a reader's scene with the marks by which it can be imported again. */
    static Scene stamped(Scene scene) {
        ComponentRegistry registry = BuiltInComponents.installed();
        Map<String, String> ids = new TreeMap<>();
        Map<String, String> stamps = new TreeMap<>();
        for (Entity entity : scene.entities()) {
            ids.put(entity.id(), entity.id());
            stamps.put(
                    entity.id(),
                    Stamp.of(Stamp.valuesOf(entity, scene.parent(entity.id()).orElse(""), registry))
                            .text());
        }
        ids.remove(Draft.ROOT);
        return scene.update(Draft.ROOT, top -> top.with(Imported.ENTITIES, ids).with(Imported.STAMPS, stamps));
    }

    Scene merged() {
        for (Entity entity : fresh.entities()) {
            if (!known.contains(entity.id())) {
                String id = freeId(entity.id());
                idByKey.put(entity.id(), id);
                keyById.put(id, entity.id());
            }
        }
        fresh.entities().forEach(this::bringUpToDate);
        removeWhatIsGone();
        Map<String, String> ids = new TreeMap<>(idByKey);
        ids.keySet().removeIf(key -> key.equals(Draft.ROOT) || !fresh.contains(key));
        Component marks =
                fresh.entity(Draft.ROOT).component(Imported.COMPONENT.name()).orElseThrow();
        return scene.update(root, top -> top.with(marks).with(Imported.ENTITIES, ids));
    }

    private boolean belongsToAnother(String id) {
        List<String> path = before.path(id);
        return !path.contains(root)
                && path.stream()
                        .map(before::entity)
                        .anyMatch(above -> above.get(Imported.ENTITIES).containsValue(id));
    }

    private String freeId(String key) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? key : key + " " + number)
                .filter(id -> !before.contains(id) && !keyById.containsKey(id))
                .findFirst()
                .orElseThrow();
    }

    private void bringUpToDate(Entity wanted) {
        String key = wanted.id();
        String id = idOf(key);
        String parentKey = fresh.parent(key).orElse("");
        String parent = idOf(parentKey);
        Entity offered = registry.repoint(wanted, this::idOf).withId(id);
        if (!scene.contains(id)) {
            if (!known.contains(key) && scene.contains(parent)) {
                scene = scene.add(offered, parent);
                notes.add("New in the file.", wanted.displayName());
            } else if (scene.contains(parent)) {
                notes.add("What you deleted stays deleted.", wanted.displayName());
            }
            return;
        }
        Merge merge = new Merge(stampOf(key), valuesNow(id), Stamp.valuesOf(wanted, parentKey, registry));
        scene = scene.replace(merge.applyTo(scene.entity(id), offered));
        boolean canMove = scene.contains(parent)
                && !scene.path(parent).contains(id)
                && !scene.parent(id).equals(Optional.of(parent));
        if (!id.equals(root) && canMove && merge.followsFile(Stamp.Slot.PARENT)) {
            scene = scene.move(id, parent, scene.children(parent).size());
        }
        merge.clashes()
                .forEach(slot -> notes.add(
                        "Both you and the file changed these, and your values were kept.",
                        before.entity(id).displayName() + ": "
                                + (slot.key().isEmpty() ? slot.component() : slot.key())));
    }

    /** Children go first, as their parent would take them along. */
    private void removeWhatIsGone() {
        List<Entity> gone = new ArrayList<>(
                scene.entities().stream().filter(entity -> isGone(entity.id())).toList());
        Set<String> needed = needed();
        Collections.reverse(gone);
        for (Entity entity : gone) {
            if (needed.contains(entity.id())) {
                notes.add("No longer in the file, but kept, as you have edited or used them.", entity.displayName());
            } else {
                scene = scene.remove(entity.id());
                notes.add("No longer in the file, and removed.", entity.displayName());
            }
        }
    }

    /** Returns the ids of what the file still has or the user has made or edited, and of all that those lie below or name. */
    private Set<String> needed() {
        Set<String> needed = new HashSet<>();
        Deque<String> open = scene.entities().stream()
                .map(Entity::id)
                .filter(id -> !isGone(id) || isEdited(id))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            String id = open.remove();
            if (scene.contains(id) && needed.add(id)) {
                scene.parent(id).ifPresent(open::add);
                open.addAll(registry.referencesOf(scene.entity(id).withoutComponent(Imported.COMPONENT.name())));
            }
        }
        return needed;
    }

    private boolean isGone(String id) {
        return keyById.containsKey(id) && !fresh.contains(keyOf(id));
    }

    private boolean isEdited(String id) {
        return !Stamp.of(valuesNow(id)).text().equals(stampOf(keyOf(id)).text());
    }

    private Map<Stamp.Slot, Object> valuesNow(String id) {
        String parent =
                id.equals(root) ? "" : before.parent(id).map(this::keyOf).orElse("");
        return Stamp.valuesOf(registry.repoint(before.entity(id), this::keyOf), parent, registry);
    }

    private Stamp stampOf(String key) {
        return Stamp.parse(stamps.getOrDefault(key, ""));
    }

    private String idOf(String key) {
        return idByKey.getOrDefault(key, key);
    }

    private String keyOf(String id) {
        return keyById.getOrDefault(id, id);
    }
}
