package dev.ballast.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out the changes between two scenes, in an order in which each one can be applied. */
final class SceneDifference {
    private final Scene from;
    private final Scene to;
    private final List<SceneChange> changes = new ArrayList<>();

    private SceneDifference(Scene from, Scene to) {
        this.from = from;
        this.to = to;
    }

    static List<SceneChange> between(Scene from, Scene to) {
        SceneDifference difference = new SceneDifference(from, to);
        difference.compare();
        return List.copyOf(difference.changes);
    }

    private void compare() {
        for (String key : differingKeys(from.settings(), to.settings())) {
            changes.add(new SceneChange.SetSetting(key, to.settings().data().get(key)));
        }
        // Parents are settled from the top down, so no move can put an entity below itself.
        List<@Nullable String> parents = to.parentsDifferingFrom(from);
        parents.removeIf(parent -> parent != null && !to.contains(parent));
        parents.sort(Comparator.comparingInt(this::depthInTarget));
        for (String parent : parents) {
            compareChildren(parent);
        }
        // Removals come after the moves, which rescue the children that stay.
        for (String id : to.entitiesDifferingFrom(from)) {
            if (to.contains(id) && from.contains(id)) {
                compareEntity(from.entity(id), to.entity(id));
            } else if (!to.contains(id) && from.parent(id).map(to::contains).orElse(true)) {
                changes.add(new SceneChange.Remove(id));
            }
        }
    }

    private int depthInTarget(@Nullable String parent) {
        return parent == null ? 0 : to.path(parent).size();
    }

    private void compareChildren(@Nullable String parent) {
        List<String> wanted = List.copyOf(to.children(parent));
        Set<String> inOrder =
                longestRunInOrder(parent == null || from.contains(parent) ? from.children(parent) : List.of(), wanted);
        String previous = null;
        for (String id : wanted) {
            if (!from.contains(id)) {
                changes.add(new SceneChange.Add(to.entity(id), parent, previous));
            } else if (!inOrder.contains(id)) {
                changes.add(new SceneChange.Move(id, parent, previous));
            }
            previous = id;
        }
    }

    /** Returns the most siblings that need no move: a longest increasing subsequence of their old places. */
    private static Set<String> longestRunInOrder(List<String> before, List<String> after) {
        Map<String, Integer> oldPlace = new HashMap<>();
        before.forEach(id -> oldPlace.put(id, oldPlace.size()));
        TreeMap<Integer, Run> runsByLastPlace = new TreeMap<>();
        for (String id : after) {
            Integer place = oldPlace.get(id);
            if (place != null) {
                Map.Entry<Integer, Run> shorter = runsByLastPlace.lowerEntry(place);
                runsByLastPlace.tailMap(place, false).pollFirstEntry();
                runsByLastPlace.put(place, new Run(id, shorter == null ? null : shorter.getValue()));
            }
        }
        Set<String> ids = new HashSet<>();
        for (Run run = runsByLastPlace.isEmpty()
                        ? null
                        : runsByLastPlace.lastEntry().getValue();
                run != null;
                run = run.before()) {
            ids.add(run.id());
        }
        return ids;
    }

    private record Run(String id, @Nullable Run before) {}

    private void compareEntity(Entity before, Entity after) {
        compareKeys(after.id(), before.ownKeys(), after.ownKeys());
        compareKeys(after.id(), before.overrides(), after.overrides());
        for (Component old : before.components()) {
            if (after.component(old.name()).isEmpty()) {
                changes.add(new SceneChange.Detach(after.id(), old.name()));
            }
        }
        for (Component component : after.components()) {
            before.component(component.name())
                    .ifPresentOrElse(
                            old -> compareKeys(after.id(), old, component),
                            () -> changes.add(new SceneChange.Attach(after.id(), component)));
        }
    }

    private void compareKeys(String id, Component before, Component after) {
        for (String key : differingKeys(before, after)) {
            Object data = after.data().get(key);
            changes.add(
                    data == null
                            ? new SceneChange.UnsetKey(id, after.name(), key)
                            : new SceneChange.SetKey(id, after.name(), key, data));
        }
    }

    private static SortedSet<String> differingKeys(Component before, Component after) {
        SortedSet<String> keys = new TreeSet<>(before.data().keySet());
        keys.addAll(after.data().keySet());
        keys.removeIf(key -> Objects.equals(before.data().get(key), after.data().get(key)));
        return keys;
    }
}
