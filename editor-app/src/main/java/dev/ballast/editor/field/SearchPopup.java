package dev.ballast.editor.field;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list that drops from a button and narrows as one types. Enter takes the highlighted line. */
public final class SearchPopup {
    /** A line of the list. The search looks at its title, and then at its detail. */
    public record Option(Ikon icon, String title, String detail, Runnable action) {}

    private static final double LINE_HEIGHT = 26;
    private static final int MOST_LINES = 10;

    private final TextField search = new TextField();
    private final ListView<Option> list = new ListView<>();
    private final VBox content = new VBox(search, list);
    private final DropDown popup = new DropDown(content);
    private List<Option> options = List.of();
    private int current;

    private SearchPopup() {
        search.setId("picker-search");
        search.setPromptText("Search");
        search.textProperty().addListener(text -> filter());
        list.setId("picker-list");
        list.setFocusTraversable(false);
        list.setFixedCellSize(LINE_HEIGHT);
        list.setPlaceholder(new Label("Nothing matches"));
        list.setCellFactory(view -> new Line());
        content.addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    /** Opens the list at a control. */
    public static SearchPopup open(Region anchor, List<Option> options) {
        return open(anchor, options, 0);
    }

    /** Opens the list on the line of the present value, so that Enter alone changes nothing. */
    static SearchPopup open(Region anchor, List<Option> options, int current) {
        SearchPopup picker = new SearchPopup();
        picker.content.setPrefWidth(Math.max(280, anchor.getWidth()));
        picker.offer(options, current);
        picker.popup.openAt(anchor);
        // Only a list that has been laid out scrolls to a whole line.
        picker.content.layout();
        picker.highlight(current);
        picker.search.requestFocus();
        return picker;
    }

    /** Replaces the lines, for a list that took a while to gather. */
    void offer(List<Option> all, int present) {
        options = all;
        current = present;
        list.setPrefHeight(Math.max(2, Math.min(MOST_LINES, all.size())) * LINE_HEIGHT + 4);
        filter();
    }

    /** Returns the options that match: exact titles first, then those that start so, hold it, or hold it in the detail. */
    private static List<Option> matching(List<Option> options, String query) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        if (wanted.isEmpty()) {
            return options;
        }
        List<Predicate<String>> ranks =
                List.of(wanted::equals, title -> title.startsWith(wanted), title -> title.contains(wanted));
        Stream<Option> byTitle = ranks.stream()
                .flatMap(rank -> options.stream()
                        .filter(option -> rank.test(option.title().toLowerCase(Locale.ROOT))));
        Stream<Option> byDetail = options.stream()
                .filter(option -> option.detail().toLowerCase(Locale.ROOT).contains(wanted));
        return Stream.concat(byTitle, byDetail).distinct().toList();
    }

    private void filter() {
        list.setItems(FXCollections.observableArrayList(matching(options, search.getText())));
        highlight(search.getText().isBlank() ? current : 0);
    }

    private void highlight(int index) {
        if (!list.getItems().isEmpty()) {
            int line = Math.max(0, Math.min(index, list.getItems().size() - 1));
            list.getSelectionModel().select(line);
            list.scrollTo(Math.max(0, line - MOST_LINES / 2));
        }
    }

    private void keyPressed(KeyEvent key) {
        int index = list.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case DOWN -> highlight(index + 1);
            case UP -> highlight(index - 1);
            case PAGE_DOWN -> highlight(index + MOST_LINES);
            case PAGE_UP -> highlight(index - MOST_LINES);
            case ENTER -> choose(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> popup.hide();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void choose(@Nullable Option option) {
        if (option != null) {
            popup.hide();
            option.action().run();
        }
    }

    private final class Line extends ListCell<Option> {
        private final FontIcon icon = new FontIcon();
        private final Label title = new Label();
        private final Label detail = Controls.stretch(new Label());
        private final HBox face = new HBox(6, icon, title, detail);

        Line() {
            detail.getStyleClass().add("detail");
            face.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            face.prefWidthProperty().bind(widthProperty());
            setOnMouseClicked(click -> choose(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Option option, boolean empty) {
            super.updateItem(option, empty);
            setGraphic(option == null ? null : face);
            if (option != null) {
                icon.setIconCode(option.icon());
                title.setText(option.title());
                detail.setText(option.detail());
            }
        }
    }
}
