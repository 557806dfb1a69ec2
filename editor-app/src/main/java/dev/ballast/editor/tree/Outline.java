package dev.ballast.editor.tree;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the scene tree: the ids that are in sight, from top to bottom. A row is only an id, and rows are listed
 * again only when the hierarchy changes, so an edit to a property costs the same in a scene of any size.
 */
final class Outline {
    private final ReadOnlyObjectWrapper<List<String>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final Set<String> expanded = new HashSet<>();
    private Scene scene = Scene.empty();
    private String search = "";

    Scene scene() {
        return scene;
    }

    List<String> rows() {
        return rows.get();
    }

    ReadOnlyObjectProperty<List<String>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    void show(Scene edited) {
        Scene before = scene;
        scene = edited;
        if (childrenChanged(before, null)
                || expanded.stream().anyMatch(id -> childrenChanged(before, id))
                || (isSearching() && matchesChanged(before))) {
            list();
        }
    }

    /** Shows only the entities with this text in their name, id or a component's name, and those above them. */
    void search(String text) {
        search = text.strip().toLowerCase(Locale.ROOT);
        list();
    }

    boolean isSearching() {
        return !search.isEmpty();
    }

    boolean matches(Entity entity) {
        return entity.displayName().toLowerCase(Locale.ROOT).contains(search)
                || entity.id().equalsIgnoreCase(search)
                || entity.components().stream()
                        .anyMatch(component -> component.name().equalsIgnoreCase(search));
    }

    List<String> matchingRows() {
        return rows().stream().filter(id -> matches(scene.entity(id))).toList();
    }

    boolean isExpanded(String id) {
        return isSearching() || expanded.contains(id);
    }

    void setExpanded(String id, boolean open) {
        if (open ? expanded.add(id) : expanded.remove(id)) {
            list();
        }
    }

    void collapseAll() {
        expanded.clear();
        list();
    }

    /** Opens all that lies above an entity. */
    void reveal(String id) {
        List<String> path = scene.path(id);
        if (expanded.addAll(path.subList(0, path.size() - 1))) {
            list();
        }
    }

    /** Returns the rows from one to another, both included, in that direction. */
    List<String> range(String from, String to) {
        int start = rows().indexOf(from);
        int end = rows().indexOf(to);
        if (start < 0 || end < 0) {
            return List.of(to);
        }
        List<String> range = new ArrayList<>(rows().subList(Math.min(start, end), Math.max(start, end) + 1));
        if (start > end) {
            Collections.reverse(range);
        }
        return range;
    }

    private boolean childrenChanged(Scene before, @Nullable String parent) {
        if (parent != null && !(before.contains(parent) && scene.contains(parent))) {
            return before.contains(parent) != scene.contains(parent);
        }
        return before.children(parent) != scene.children(parent);
    }

    private boolean matchesChanged(Scene before) {
        return scene.entitiesDifferingFrom(before).stream()
                .anyMatch(id -> !before.find(id)
                                .map(this::matches)
                                .equals(scene.find(id).map(this::matches))
                        || (scene.contains(id)
                                && childrenChanged(before, scene.parent(id).orElse(null))));
    }

    private void list() {
        List<String> listed = new ArrayList<>();
        listBelow(null, listed);
        rows.set(Collections.unmodifiableList(listed));
    }

    private void listBelow(@Nullable String parent, List<String> listed) {
        for (String id : scene.children(parent)) {
            int row = listed.size();
            listed.add(id);
            if (isExpanded(id)) {
                listBelow(id, listed);
            }
            if (isSearching() && listed.size() == row + 1 && !matches(scene.entity(id))) {
                listed.remove(row);
            }
        }
    }
}
