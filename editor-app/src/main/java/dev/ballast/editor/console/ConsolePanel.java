package dev.ballast.editor.console;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.Severities;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** The log, the scene's problems and the events of play, in a tab each. Choosing a line selects its entities. */
public final class ConsolePanel extends StackPane {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    private final Workspace workspace;
    private final TabPane tabs = new TabPane();
    private final Tab logTab = new Tab("Console");
    private final Tab problemsTab = new Tab();
    private final Tab eventsTab = new Tab("Events");

    public ConsolePanel(Workspace workspace) {
        this.workspace = workspace;
        setId("console");
        logTab.setId("tab-console");
        logTab.setContent(messages());
        problemsTab.setId("tab-problems");
        problemsTab.setContent(problems());
        eventsTab.setId("tab-events");
        eventsTab.setContent(new EventsPane(workspace, eventsTab.selectedProperty()));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs().addAll(logTab, problemsTab, eventsTab);

        Action clear =
                Action.of("clear-console", "Clear Console", this::clear).icon(MaterialDesignN.NOTIFICATION_CLEAR_ALL);
        workspace
                .actions()
                .add(
                        Actions.Menu.VIEW,
                        Action.of(
                                "show-problems",
                                "Show Problems",
                                () -> tabs.getSelectionModel().select(problemsTab)),
                        Action.of(
                                "show-events",
                                "Show Events",
                                () -> tabs.getSelectionModel().select(eventsTab)),
                        clear);
        ButtonBase clearButton = ActionControls.button(clear);
        clearButton.visibleProperty().bind(problemsTab.selectedProperty().not());
        setAlignment(clearButton, Pos.TOP_RIGHT);
        getChildren().addAll(tabs, clearButton);
    }

    private void clear() {
        if (eventsTab.isSelected()) {
            workspace.playback().events().clear();
        } else {
            workspace.log().clear();
        }
    }

    private ListView<MessageLog.Message> messages() {
        ListView<MessageLog.Message> list = list("messages", "", MessageLog.Message::text);
        list.setItems(workspace.log().messages());
        list.setCellFactory(view -> new ConsoleRow<>(
                message -> Severities.icon(message.level()),
                message -> TIME.format(message.time()),
                MessageLog.Message::text));
        list.getItems().addListener((ListChangeListener<MessageLog.Message>) change -> {
            int last = list.getItems().size() - 1;
            if (last >= 0) {
                // The rows differ in height, so the end is known only once the list has taken the new one in.
                Platform.runLater(() -> Scrolling.toEnd(list));
                if (list.getItems().get(last).level() == MessageLog.Level.ERROR) {
                    tabs.getSelectionModel().select(logTab);
                }
            }
        });
        return list;
    }

    private ListView<Problem> problems() {
        ListView<Problem> list = list("problems", "This scene has no problems.", Problem::message);
        list.setCellFactory(view ->
                new ConsoleRow<>(problem -> Severities.icon(List.of(problem)), this::subjectOf, Problem::message));
        Runnable selectEntity =
                () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .flatMap(Problem::entity)
                        .ifPresent(id -> workspace.document().select(Selection.of(id)));
        list.setOnMouseClicked(event -> selectEntity.run());
        list.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey()) {
                selectEntity.run();
            }
        });
        workspace.problems().subscribe(problems -> {
            list.getItems().setAll(problems);
            problemsTab.setText(problems.isEmpty() ? "Problems" : "Problems (" + problems.size() + ")");
        });
        workspace.document().sceneProperty().subscribe(scene -> {
            // A rename changes no problem, only what its entity is called.
            if (!list.getItems().isEmpty()) {
                list.refresh();
            }
        });
        return list;
    }

    private String subjectOf(Problem problem) {
        return problem.entity()
                .flatMap(workspace.document().scene()::find)
                .map(Entity::displayName)
                .orElse("Scene");
    }

    private static <T> ListView<T> list(String id, String whenEmpty, Function<T, String> text) {
        ListView<T> list = new ListView<>();
        list.setId(id);
        list.setPlaceholder(new Label(whenEmpty));
        list.setOnKeyPressed(event -> {
            T item = list.getSelectionModel().getSelectedItem();
            if (item != null && event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.apply(item)));
            }
        });
        return list;
    }
}
