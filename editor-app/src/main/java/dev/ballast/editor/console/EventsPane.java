package dev.ballast.editor.console;

import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.play.EventHistory;
import dev.ballast.editor.play.TimedEvent;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.simulation.Event;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;

/** The events of the latest run. It redraws a few times a second, and only while it is in view. */
final class EventsPane extends BorderPane {
    private static final double ROW_HEIGHT = 21;

    private final Document document;
    private final EventHistory history;
    private final EventWords words;
    private final ObservableValue<Boolean> inView;
    private final Map<EventGroup, ToggleButton> groups = new EnumMap<>(EventGroup.class);
    private final TextField search = new TextField();
    private final ToggleButton follow =
            chip("follow", "Follow", "Keeps the latest event in view. Clicking or scrolling the list holds it still.");
    private final Label count = new Label();
    private final Label dropped = new Label();
    private final Label placeholder = new Label();
    private final ListView<TimedEvent> list = new ListView<>();
    private final PauseTransition pause = new PauseTransition(Duration.millis(200));

    EventsPane(Workspace workspace, ObservableValue<Boolean> inView) {
        this.inView = inView;
        document = workspace.document();
        history = workspace.playback().events();
        words = new EventWords(document);
        setTop(bar());
        setCenter(list);
        setMinWidth(0);
        setUpList();
        pause.setOnFinished(event -> refresh());
        // Playing a transition that is under way does nothing, so many steps make one refresh.
        history.events().addListener((InvalidationListener) events -> {
            if (history.events().isEmpty()) {
                follow.setSelected(true);
                list.getItems().clear();
            }
            pause.play();
        });
        history.droppedProperty().addListener((value, before, after) -> pause.play());
        inView.subscribe(shown -> refresh());
    }

    private HBox bar() {
        HBox bar = new HBox();
        bar.setId("events-bar");
        for (EventGroup group : EventGroup.values()) {
            ToggleButton chip = chip(group.key(), Spelling.label(group.key()), "Shows or hides these events.");
            chip.setOnAction(event -> filter());
            groups.put(group, chip);
            bar.getChildren().add(chip);
        }
        search.setId("events-search");
        search.setPromptText("Filter");
        search.textProperty().subscribe((before, text) -> filter());
        count.setId("events-count");
        count.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(count, Priority.ALWAYS);
        dropped.setId("events-dropped");
        dropped.setMinWidth(USE_PREF_SIZE);
        dropped.setTooltip(new Tooltip(
                "These came faster than the window could take them. \"ballast simulate --json\" lists every event."));
        follow.setOnAction(event -> refresh());
        bar.getChildren().addAll(search, count, dropped, follow);
        return bar;
    }

    private void setUpList() {
        list.setId("events");
        FirstRow.selectOnDown(list);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new EventRow(words));
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hold());
        list.addEventFilter(ScrollEvent.SCROLL, event -> hold());
        list.setOnMouseClicked(event -> selectEntities());
        list.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey()) {
                hold();
                selectEntities();
            }
        });
    }

    private void hold() {
        follow.setSelected(list.getItems().isEmpty());
    }

    private void selectEntities() {
        TimedEvent chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            document.select(Selection.of(EventWords.entitiesOf(chosen.event()).toArray(String[]::new)));
        }
    }

    private void filter() {
        follow.setSelected(true);
        refresh();
    }

    private void refresh() {
        if (!inView.getValue()) {
            return;
        }
        List<TimedEvent> wanted = wanted();
        if (follow.isSelected()) {
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(wanted);
            Scrolling.toEnd(list);
        }
        int all = history.events().size();
        String of = history.forgotten() > 0 ? "the last %,d events" : all == 1 ? "%,d event" : "%,d events";
        count.setText((wanted.size() < all ? String.format(Locale.ROOT, "%,d of ", wanted.size()) : "")
                + String.format(Locale.ROOT, of, all));
        long lost = history.droppedProperty().get();
        dropped.setText(lost == 0 ? "" : String.format(Locale.ROOT, "%,d dropped", lost));
        placeholder.setText(
                all == 0
                        ? "Collisions, triggers and broken joints are listed here as the scene plays."
                        : "No event passes the filters.");
    }

    private List<TimedEvent> wanted() {
        Set<EventGroup> shown = EnumSet.allOf(EventGroup.class);
        groups.forEach((group, chip) -> {
            if (!chip.isSelected()) {
                shown.remove(group);
            }
        });
        Predicate<Event> matches = words.matching(search.getText());
        return history.events().stream()
                .filter(timed -> shown.contains(EventGroup.of(timed.event())) && matches.test(timed.event()))
                .toList();
    }

    private static ToggleButton chip(String name, String text, String help) {
        ToggleButton chip = new ToggleButton(text);
        chip.setId("events-" + name);
        chip.setSelected(true);
        chip.setTooltip(new Tooltip(help));
        return chip;
    }
}
