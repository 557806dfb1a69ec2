package dev.ballast.editor.action;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can ask for. Finish declaring it before a control is made from it. */
public final class Action {
    private final String id;
    private final String name;
    private final Runnable effect;
    private ObservableValue<String> text;
    private final BooleanProperty allowed = new SimpleBooleanProperty(true);
    private ObservableValue<Boolean> enabled = allowed;
    private @Nullable ObservableValue<Boolean> checked;
    private @Nullable Ikon icon;
    private @Nullable String shortcut;
    private @Nullable String alternativeShortcut;

    private boolean repeats;
    private boolean apart;

    private Action(String id, String name, Runnable effect) {
        this.id = id;
        this.name = name;
        this.effect = effect;
        text = new SimpleStringProperty(name);
    }

    /** Declares an action. Its id, such as {@code save-as}, is also that of its button. */
    public static Action of(String id, String name, Runnable effect) {
        return new Action(id, name, effect);
    }

    /** Declares an action that flips a flag, and shows it. */
    public static Action toggle(String id, String name, BooleanProperty flag) {
        return of(id, name, () -> flag.set(!flag.get())).checkedWhen(flag);
    }

    public Action icon(Ikon newIcon) {
        icon = newIcon;
        return this;
    }

    /** Gives it keys, such as {@code Shortcut+Shift+S}, where "Shortcut" is Ctrl, or Command on a Mac. */
    public Action shortcut(String keys) {
        shortcut = keys;
        return this;
    }

    /** Gives it a second set of keys, which menus do not show. */
    public Action alternativeShortcut(String keys) {
        alternativeShortcut = keys;
        return this;
    }

    /** Makes it run again and again while its keys are held. */
    public Action repeating() {
        repeats = true;
        return this;
    }

    /** Puts a separator above it in its submenu. */
    public Action apart() {
        apart = true;
        return this;
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled = allowed.flatMap(yes -> yes ? condition : allowed);
        return this;
    }

    /** Makes its controls show a tick, or stay pressed, while a condition holds. */
    public Action checkedWhen(ObservableValue<Boolean> condition) {
        checked = condition;
        return this;
    }

    /** Makes its controls show a changing text, such as "Undo Move", in place of the name. */
    public Action showing(ObservableValue<String> changingText) {
        text = changingText;
        return this;
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (enabled.getValue()) {
            effect.run();
        }
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public ObservableValue<String> text() {
        return text;
    }

    public ObservableValue<Boolean> enabled() {
        return enabled;
    }

    public Optional<ObservableValue<Boolean>> checked() {
        return Optional.ofNullable(checked);
    }

    public Optional<Ikon> icon() {
        return Optional.ofNullable(icon);
    }

    public Optional<String> shortcut() {
        return Optional.ofNullable(shortcut);
    }

    public Optional<String> alternativeShortcut() {
        return Optional.ofNullable(alternativeShortcut);
    }

    /** Returns its shortcut, and then the alternative one. */
    public List<String> allShortcuts() {
        return Stream.concat(shortcut().stream(), alternativeShortcut().stream())
                .toList();
    }

    public boolean repeatsWhileHeld() {
        return repeats;
    }

    public boolean standsApart() {
        return apart;
    }

    void setAllowed(boolean yes) {
        allowed.set(yes);
    }
}
