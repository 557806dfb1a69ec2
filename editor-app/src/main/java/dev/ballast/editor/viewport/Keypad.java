package dev.ballast.editor.viewport;

import dev.ballast.simulation.Controls;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** The keys that are down, as a player's controls. */
final class Keypad {
    private static final Map<KeyCode, String> BUTTONS = Map.of(
            KeyCode.SPACE,
            Controls.JUMP,
            KeyCode.SHIFT,
            Controls.SPRINT,
            KeyCode.C,
            Controls.DROP,
            KeyCode.E,
            Controls.USE);

    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    static boolean takes(KeyCode key) {
        return BUTTONS.containsKey(key) || key.isLetterKey() || key.isDigitKey() || key.isArrowKey();
    }

    void set(KeyCode key, boolean isDown) {
        if (isDown) {
            down.add(key);
        } else {
            down.remove(key);
        }
    }

    void clear() {
        down.clear();
    }

    /** With no key down the heading is left out, so that looking round is not recorded. */
    Controls controls(double heading) {
        if (down.isEmpty()) {
            return Controls.NONE;
        }
        return Controls.NONE
                .withHeading(heading)
                .withMove(
                        any(KeyCode.D, KeyCode.RIGHT) - any(KeyCode.A, KeyCode.LEFT),
                        any(KeyCode.W, KeyCode.UP) - any(KeyCode.S, KeyCode.DOWN))
                .holding(down.stream()
                        .filter(key -> !key.isArrowKey())
                        .map(key -> BUTTONS.getOrDefault(key, key.getChar()))
                        .toArray(String[]::new));
    }

    private int any(KeyCode one, KeyCode other) {
        return down.contains(one) || down.contains(other) ? 1 : 0;
    }
}
