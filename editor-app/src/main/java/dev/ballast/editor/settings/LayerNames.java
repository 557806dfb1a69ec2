package dev.ballast.editor.settings;

import dev.ballast.editor.field.Controls;
import dev.ballast.editor.field.Surroundings;
import dev.ballast.editor.field.TextEntry;
import dev.ballast.project.Layers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The names of the layers, each beside its number. It ends with a free layer, so naming that one adds the next. */
final class LayerNames extends GridPane {
    private static final int MOST_IN_ONE_COLUMN = 6;
    private static final int MOST_IN_TWO_COLUMNS = 20;

    private final List<TextEntry> entries = new ArrayList<>();
    private final List<HBox> lines = new ArrayList<>();

    LayerNames(Surroundings surroundings, SettingsSubject settings) {
        getStyleClass().addAll("aside", "layer-names");
        IntStream.range(0, Layers.COUNT).forEach(layer -> {
            Label number = new Label(String.valueOf(layer));
            number.getStyleClass().add("index");
            TextEntry name = new TextEntry(
                    "field-settings-layers-" + layer,
                    "Unnamed",
                    surroundings,
                    typed -> settings.change(old -> LayerEdits.rename(old, layer, typed)));
            HBox line = Controls.stretch(new HBox(number, name));
            setHgrow(line, Priority.ALWAYS);
            entries.add(name);
            lines.add(line);
        });
    }

    void show(Layers layers, List<Integer> inUse) {
        int free = IntStream.range(0, Layers.COUNT)
                .filter(layer -> !inUse.contains(layer))
                .findFirst()
                .orElse(0);
        List<Integer> shown = Stream.concat(inUse.stream(), Stream.of(free))
                .distinct()
                .sorted()
                .toList();
        int columns = shown.size() <= MOST_IN_ONE_COLUMN ? 1 : shown.size() <= MOST_IN_TWO_COLUMNS ? 2 : 4;
        int rows = (shown.size() + columns - 1) / columns;
        for (int place = 0; place < shown.size(); place++) {
            int layer = shown.get(place);
            setConstraints(lines.get(layer), place / rows, place % rows);
            entries.get(layer).show(layers.name(layer).orElse(""));
        }
        Controls.arrange(this, shown.stream().map(lines::get).toList());
    }
}
