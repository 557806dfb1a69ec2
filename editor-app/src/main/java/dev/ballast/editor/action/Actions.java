package dev.ballast.editor.action;

import dev.ballast.scene.internal.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Every action of a window, and where each sits in the menus. Sections appear in the order in which they are added. */
public final class Actions {
    /** The window's menus, from left to right. */
    public enum Menu {
        FILE,
        EDIT,
        ADD,
        VIEW,
        TOOLS,
        RAGDOLL,
        PLAY,
        PROJECT,
        HELP;

        public String title() {
            return Spelling.label(name().toLowerCase(Locale.ROOT));
        }
    }

    /** Actions that belong together: between separators, or in a submenu where there is a title. */
    public record Section(Menu menu, Optional<String> title, ObservableList<Action> actions) {}

    /** Something done with the mouse, or with keys that no action has. It is only described here. */
    public record InputGesture(String topic, String effect, String input) {}

    private final List<Section> sections = new ArrayList<>();
    private final List<InputGesture> gestures = new ArrayList<>();

    public void add(Menu menu, Action... actions) {
        add(new Section(menu, Optional.empty(), FXCollections.observableArrayList(actions)));
    }

    /** Puts an action between the same separators as another, right after it. */
    public void addAfter(String id, Action action) {
        Action before = get(id);
        refuseTaken(List.of(action));
        sections.stream()
                .map(Section::actions)
                .filter(actions -> actions.contains(before))
                .forEach(actions -> actions.add(actions.indexOf(before) + 1, action));
    }

    public void addSubmenu(Menu menu, String title, Action... actions) {
        addSubmenu(menu, title, FXCollections.observableList(List.of(actions)));
    }

    /** Adds a submenu that follows a list as it changes. Actions that join it later get no shortcuts. */
    public void addSubmenu(Menu menu, String title, ObservableList<Action> actions) {
        add(new Section(menu, Optional.of(title), actions));
    }

    /** Lists a gesture on the page of shortcuts, as in {@code ("Camera", "Pan", "Shift+drag or Middle drag")}. */
    public void addGesture(String topic, String effect, String input) {
        gestures.add(new InputGesture(topic, effect, input));
    }

    public List<InputGesture> gestures() {
        return List.copyOf(gestures);
    }

    public List<Section> in(Menu menu) {
        return sections.stream().filter(section -> section.menu() == menu).toList();
    }

    public List<Action> all() {
        return sections.stream().flatMap(section -> section.actions().stream()).toList();
    }

    public Optional<Action> find(String id) {
        return all().stream().filter(action -> action.id().equals(id)).findFirst();
    }

    public Action get(String id) {
        return find(id).orElseThrow(() -> new IllegalArgumentException("There is no action \"" + id + "\"."));
    }

    /** Disables every action but some, by their ids, until {@link #resume}. */
    public void suspendAllBut(Set<String> ids) {
        all().forEach(action -> action.setAllowed(ids.contains(action.id())));
    }

    public void resume() {
        all().forEach(action -> action.setAllowed(true));
    }

    private void add(Section section) {
        refuseTaken(section.actions());
        sections.add(section);
    }

    private void refuseTaken(List<Action> added) {
        List<Action> known = new ArrayList<>(all());
        for (Action action : added) {
            boolean taken = known.stream()
                    .anyMatch(other -> other.id().equals(action.id())
                            || !Collections.disjoint(other.allShortcuts(), action.allShortcuts()));
            known.add(action);
            if (taken) {
                throw new IllegalArgumentException("The id or the shortcut of \"" + action.id() + "\" is taken.");
            }
        }
    }
}
