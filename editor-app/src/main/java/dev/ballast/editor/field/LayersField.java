package dev.ballast.editor.field;

import dev.ballast.editor.document.Document;
import dev.ballast.project.Layers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A button that names a set of layers, and drops a check box for each of the project's. */
final class LayersField implements Field {
    private static final int ROWS = Layers.COUNT / 2;

    private final FieldSpec spec;
    private final Label summary = new Label();
    private final Button button;
    private Runnable refreshPopup = () -> {};
    private @Nullable Slot slot;

    LayersField(FieldSpec spec) {
        this.spec = spec;
        button = Controls.fieldButton(spec.id(), summary, MaterialDesignL.LAYERS_OUTLINE);
        button.setOnAction(event -> new Choices().open());
    }

    @Override
    public Region node() {
        return button;
    }

    @Override
    public void show(Slot next) {
        slot = next;
        List<LayerList> lists = lists();
        boolean mixed = lists.stream().distinct().count() > 1;
        summary.setText(mixed ? Controls.MIXED : lists.get(0).summary());
        button.pseudoClassStateChanged(Controls.PLACEHOLDER, mixed);
        button.pseudoClassStateChanged(
                Controls.INVALID,
                lists.stream().anyMatch(list -> !list.unknown().isEmpty()));
        refreshPopup.run();
    }

    private Slot slot() {
        return Objects.requireNonNull(slot);
    }

    private Layers layers() {
        Document document = spec.surroundings().document();
        return document.project().settings().overriddenBy(document.scene()).layers();
    }

    private List<LayerList> lists() {
        Layers layers = layers();
        return slot().values().stream()
                .distinct()
                .map(data -> LayerList.read(data, layers))
                .toList();
    }

    private void change(UnaryOperator<LayerList> edit) {
        Layers layers = layers();
        spec.remark()
                .attempt(() -> slot().change(
                                data -> edit.apply(LayerList.read(data, layers)).data()));
    }

    /** The popup. It stays open while boxes are ticked, and each tick is an undo step. */
    private final class Choices extends VBox {
        private final Map<CheckBox, Predicate<LayerList>> boxes = new LinkedHashMap<>();

        private final GridPane grid = new GridPane();

        void open() {
            getStyleClass().add("layer-popup");
            getChildren().addAll(new HBox(12, setAll("All", -1), setAll("None", 0)), grid);
            Layers layers = layers();
            List<LayerList> lists = lists();
            fill(layer -> layer == 0
                    || layers.name(layer).isPresent()
                    || lists.stream().anyMatch(list -> list.singlesOut(layer)));
            lists.stream()
                    .flatMap(list -> list.unknown().stream())
                    .distinct()
                    .limit(ROWS / 2)
                    .forEach(this::addUnknown);
            tick();
            DropDown popup = new DropDown(this);
            getChildren().add(footer(popup));

            refreshPopup = this::tick;
            popup.setOnHidden(event -> refreshPopup = () -> {});
            popup.openAt(button);
            focusFirstBox();
        }

        private void focusFirstBox() {
            grid.getChildren().get(0).requestFocus();
        }

        private HBox footer(Popup popup) {
            Hyperlink more = Controls.link("layers-unnamed", "Show all 32", () -> {
                fill(layer -> true);
                tick();
                focusFirstBox();
            });
            more.disableProperty().bind(Bindings.size(grid.getChildren()).isEqualTo(Layers.COUNT));
            Hyperlink edit = Controls.link("layers-edit", "Edit layers…", () -> {
                popup.hide();
                spec.surroundings().workspace().actions().get("layer-settings").run();
            });
            return new HBox(12, more, edit);
        }

        private void fill(IntPredicate listed) {
            boxes.keySet().removeAll(grid.getChildren());
            grid.getChildren().clear();
            Layers layers = layers();
            IntStream.range(0, Layers.COUNT).filter(listed).forEach(layer -> {
                CheckBox box = box(
                        "layer-" + layer,
                        layer + layers.name(layer).map(name -> "  " + name).orElse(""),
                        list -> list.has(layer));
                box.setOnAction(event -> change(list -> list.with(layer, box.isSelected())));
                box.pseudoClassStateChanged(
                        Controls.PLACEHOLDER, layers.name(layer).isEmpty());
                int place = grid.getChildren().size();
                grid.add(box, place / ROWS, place % ROWS);
            });
        }

        private void addUnknown(Object entry) {
            CheckBox box = box(
                    "layer-missing-" + (boxes.size() - grid.getChildren().size()),
                    "Missing: " + LayerList.textOf(entry),
                    list -> list.unknown().contains(entry));
            box.setOnAction(event -> change(list -> list.withUnknown(entry, box.isSelected())));
            box.pseudoClassStateChanged(Controls.INVALID, true);
            getChildren().add(box);
        }

        private CheckBox box(String id, String text, Predicate<LayerList> ticked) {
            CheckBox box = new CheckBox(text);
            box.setId(id);
            box.setMnemonicParsing(false);
            boxes.put(box, ticked);
            return box;
        }

        private Hyperlink setAll(String text, int set) {
            Hyperlink link = Controls.link(
                    "layers-" + text.toLowerCase(Locale.ROOT),
                    () -> change(list -> new LayerList(list.layers(), set, set == 0 ? List.of() : list.unknown())));
            link.setText(text);
            return link;
        }

        private void tick() {
            List<LayerList> lists = lists();
            boxes.forEach((box, ticked) -> {
                box.setSelected(lists.stream().allMatch(ticked));
                box.setIndeterminate(!box.isSelected() && lists.stream().anyMatch(ticked));
            });
        }
    }
}
