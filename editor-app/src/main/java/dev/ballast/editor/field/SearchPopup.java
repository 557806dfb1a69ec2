package dev.ballast.editor.field;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Bounds;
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
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list that drops from a button and narrows as one types. Enter takes the highlighted line. */
public final class SearchPopup {
    /** A line of the list. The search looks at its title, and then at its detail. */
    public record Option(Ikon icon, String title, String detail, Runnable action) {}

    private static final double LINE_HEIGHT = 26;
    private static final int MOST_LINES = 10;

    private final Popup popup = new Popup();
    private final TextField search = new TextField();
    private final ListView<Option> list = new ListView<>();
    private List<Option> options = List.of();

    private SearchPopup() {
        search.setId("picker-search");
        search.setPromptText("Search");
        search.textProperty().addListener(text -> filter());
        list.setId("picker-list");
        list.setFocusTraversable(false);
        list.setFixedCellSize(LINE_HEIGHT);
        list.setPlaceholder(new Label("Nothing matches"));
        list.setCellFactory(view -> new Line());
        popup.setAutoHide(true);
    }

    /** Opens the list under a control, with their right edges in line. */
    public static SearchPopup open(Region anchor, List<Option> options) {
        SearchPopup picker = new SearchPopup();
        VBox content = new VBox(picker.search, picker.list);
        Controls.styleAsForm(content);
        content.getStyleClass().add("search-popup");
        content.setPrefWidth(Math.max(280, anchor.getWidth()));
        content.addEventFilter(KeyEvent.KEY_PRESSED, picker::keyPressed);
        picker.popup.getContent().add(content);
        picker.offer(options);
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        picker.popup.setAnchorLocation(Popup.AnchorLocation.CONTENT_TOP_LEFT);
        picker.popup.show(
                anchor.getScene().getWindow(), bounds.getMaxX() - content.getPrefWidth(), bounds.getMaxY() + 2);
        picker.search.requestFocus();
        return picker;
    }

    /** Replaces the lines, for a list that took a while to gather. */
    void offer(List<Option> all) {
        options = all;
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
        highlight(0);
    }

    private void highlight(int index) {
        if (index >= 0 && index < list.getItems().size()) {
            list.getSelectionModel().select(index);
            list.scrollTo(Math.max(0, index - MOST_LINES / 2));
        }
    }

    private void keyPressed(KeyEvent key) {
        int index = list.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case DOWN -> highlight(index + 1);
            case UP -> highlight(index - 1);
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
