package dev.ballast.editor.control;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Shows an input, such as "Ctrl+Shift+P" or "Shift+drag", as a row of keys. */
public final class KeyCaps extends HBox {
    private static final Map<String, String> ON_A_MAC = Map.of("Ctrl", "⌘", "Alt", "⌥", "Shift", "⇧");

    /** Shows alternatives side by side. */
    public KeyCaps(List<String> inputs) {
        getStyleClass().add("key-caps");
        setMinWidth(USE_PREF_SIZE);
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        for (String input : inputs) {
            if (!getChildren().isEmpty()) {
                add("or", "between");
            }
            Stream.of(input.split("\\+")).forEach(key -> add(mac ? ON_A_MAC.getOrDefault(key, key) : key, "key"));
        }
    }

    private void add(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        getChildren().add(label);
    }
}
