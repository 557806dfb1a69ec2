package dev.ballast.editor.action;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every action of a window, and where each sits in the menus. Sections appear in the order in which they are added. */
public final class Actions {
    /** The window's menus, from left to right. */
    public enum Menu {
        FILE,
        EDIT,
        ADD,
        VIEW,
        PLAY,
        PROJECT,
        HELP
    }

    /** Actions that belong together: between separators, or in a submenu where there is a title. */
    public record Section(Menu menu, Optional<String> title, List<Action> actions) {}

    private final List<Section> sections = new ArrayList<>();
    private final Map<String, Action> byId = new LinkedHashMap<>();

    public void add(Menu menu, Action... actions) {
        add(new Section(menu, Optional.empty(), List.of(actions)));
    }

    public void addSubmenu(Menu menu, String title, Action... actions) {
        add(new Section(menu, Optional.of(title), List.of(actions)));
    }

    public List<Section> in(Menu menu) {
        return sections.stream().filter(section -> section.menu() == menu).toList();
    }

    public List<Action> all() {
        return List.copyOf(byId.values());
    }

    public Optional<Action> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Action get(String id) {
        return find(id).orElseThrow(() -> new IllegalArgumentException("There is no action \"" + id + "\"."));
    }

    private void add(Section section) {
        for (Action action : section.actions()) {
            boolean keysTaken = action.shortcut().isPresent()
                    && byId.values().stream().anyMatch(other -> other.shortcut().equals(action.shortcut()));
            if (keysTaken || byId.putIfAbsent(action.id(), action) != null) {
                throw new IllegalArgumentException("The id or the shortcut of \"" + action.id() + "\" is taken.");
            }
        }
        sections.add(section);
    }
}
