package dev.ballast.editor.field;

import dev.ballast.scene.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A list or a map. It shows one page of items at a time, so a long one costs no more controls than a short one. */
final class CollectionField implements Field {
    private static final int PAGE = 8;

    private final FieldSpec spec;
    private final Items items;
    private final ValueType<?> element;
    private final Label summary = Controls.stretch(new Label());
    private final Button previous;
    private final Button next;
    private final HBox header;
    private final VBox page = new VBox();
    private final List<ItemRow> rows = new ArrayList<>();
    private @Nullable Slot slot;
    private @Nullable Object addedKey;
    private int first;

    CollectionField(FieldSpec spec, Items items) {
        this.spec = spec;
        this.items = items;
        element = spec.type().element().orElseThrow();
        summary.setId(spec.id());
        summary.getStyleClass().add("detail");
        previous = Controls.iconButton(
                spec.id() + "-previous", MaterialDesignC.CHEVRON_LEFT, "Earlier items", () -> turn(-PAGE));
        next = Controls.iconButton(spec.id() + "-next", MaterialDesignC.CHEVRON_RIGHT, "Later items", () -> turn(PAGE));
        Button add = Controls.iconButton(
                spec.id() + "-add",
                MaterialDesignP.PLUS,
                "Add an item",
                () -> spec.remark().attempt(this::add));
        add.getStyleClass().add("last");
        header = Controls.line(summary, previous, next, add);
        page.getStyleClass().add("items");
    }

    @Override
    public Region node() {
        return header;
    }

    @Override
    public Optional<Region> details() {
        return Optional.of(page);
    }

    @Override
    public void show(Slot shown) {
        if (slot == null || !slot.owner().equals(shown.owner())) {
            first = 0;
        }
        slot = shown;
        List<?> ofFirst = items.keys(shown.values().get(0));
        boolean alike = shown.values().stream()
                .skip(1)
                .allMatch(value -> items.keys(value).equals(ofFirst));
        List<?> keys = alike ? ofFirst : List.of();
        if (addedKey != null && keys.contains(addedKey)) {
            first = keys.indexOf(addedKey);
            addedKey = null;
        }
        first = Math.min(first, Math.max(0, keys.size() - 1)) / PAGE * PAGE;
        int count = Math.min(PAGE, keys.size() - first);
        summary.setText(alike ? describe(keys.size(), count) : Controls.MIXED);
        Controls.show(previous, keys.size() > PAGE);
        Controls.show(next, keys.size() > PAGE);
        while (rows.size() < count) {
            ItemRow row = new ItemRow(spec.part(String.valueOf(rows.size()), element));
            rows.add(row);
            page.getChildren().add(row);
        }
        for (int i = 0; i < rows.size(); i++) {
            Controls.show(rows.get(i), i < count);
            if (i < count) {
                rows.get(i).show(shown, keys.get(first + i), padded(first + i + 1, first + count));
            }
        }
    }

    /** Pads with spaces as wide as a digit, so that the boxes of items 9 and 10 line up. */
    private static String padded(int number, int last) {
        return "\u2007"
                        .repeat(String.valueOf(last).length()
                                - String.valueOf(number).length())
                + number;
    }

    private String describe(int size, int count) {
        if (size > PAGE) {
            return (first + 1) + "–" + (first + count) + " of " + size;
        }
        return size == 0 ? "Empty" : size == 1 ? "1 item" : size + " items";
    }

    /** Turns the page, going round at either end, so that the last page is one click from the first. */
    private void turn(int by) {
        if (slot != null) {
            int pages = (items.keys(slot.values().get(0)).size() + PAGE - 1) / PAGE;
            first = Math.floorMod(first + by, pages * PAGE);
            show(slot);
        }
    }

    private void add() {
        if (slot != null) {
            Object blank = Items.blank(element, slot.range());
            addedKey = items.freeKey(slot.values().get(0));
            slot.change(collection -> items.with(collection, items.freeKey(collection), blank));
        }
    }

    private final class ItemRow extends VBox {
        private final Label number = new Label();
        private final TextBox name;
        private final Field value;
        private Runnable removal = () -> {};

        ItemRow(FieldSpec item) {
            name = new TextBox(item.part("name", ValueType.TEXT), TextBox.words(String::strip));
            value = item.build();
            value.scrubWith(number);
            number.getStyleClass().add("index");
            number.setMinWidth(USE_PREF_SIZE);
            Button remove = Controls.iconButton(
                    item.id() + "-remove",
                    MaterialDesignM.MINUS,
                    "Remove this item",
                    () -> spec.remark().attempt(removal));
            remove.getStyleClass().add("last");
            getStyleClass().add("item");
            getChildren().add(Controls.line(number, name, value.node(), remove));
            value.details().ifPresent(getChildren()::add);
        }

        void show(Slot collection, Object key, String index) {
            Optional<Slot> renaming = items.name(collection, key);
            Controls.show(name, renaming.isPresent());
            Controls.show(number, renaming.isEmpty());
            renaming.ifPresent(name::show);
            number.setText(index);
            value.show(items.item(collection, key));
            removal = () -> collection.change(whole -> items.without(whole, key));
        }
    }
}
