package dev.ballast.editor.console;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.ContextMenus;
import dev.ballast.editor.control.FirstRow;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.editor.workspace.Workspace;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.collections.ListChangeListener;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** The log, the scene's problems and the events of play, in a tab each. Choosing a line selects its entities. */
public final class ConsolePanel extends VBox {

    public static final double USUAL_HEIGHT = 144;

    private static final String HEIGHT_PREFERENCE = "layout.console";
    private static final double ROOMY_HEIGHT = 250;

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
        problemsTab.setContent(new ProblemsPane(workspace));
        problemsTab
                .textProperty()
                .bind(workspace
                        .problems()
                        .map(problems -> problems.isEmpty()
                                ? "Problems"
                                : String.format(Locale.ROOT, "Problems (%,d)", problems.size())));
        eventsTab.setId("tab-events");
        eventsTab.setContent(new EventsPane(workspace, eventsTab.selectedProperty()));
        tabs.setId("console-tabs");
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
        clearButton.visibleProperty().bind(logTab.selectedProperty().or(eventsTab.selectedProperty()));
        StackPane.setAlignment(clearButton, Pos.TOP_RIGHT);
        StackPane pages = new StackPane(tabs, clearButton);
        pages.setMinHeight(0);
        setVgrow(pages, Priority.ALWAYS);
        OpenQuestion question = new OpenQuestion(workspace);
        workspace.actions().add(Actions.Menu.TOOLS, question.action());
        VerdictCard card = new VerdictCard(question);
        setMargin(card, new Insets(6, 6, 0, 6));
        card.visibleProperty().subscribe(visible -> makeRoom(visible ? USUAL_HEIGHT : 0));
        getChildren().addAll(card, pages);
        getStylesheets().add(Stylesheets.of(ConsolePanel.class, "problems.css"));
    }

    /** Adds another panel's tab. Choosing it makes room for it, as it needs more than a few lines. */
    public void addTab(Tab tab) {
        // Styling a panel is much of the editor's start, so it waits until the panel is first shown.
        Node panel = tab.getContent();
        tab.setContent(null);
        tabs.getTabs().add(tab);
        tab.selectedProperty().subscribe(selected -> {
            if (selected) {
                tab.setContent(panel);
                makeRoom(ROOMY_HEIGHT);
            }
        });
    }

    private void makeRoom(double least) {
        DoubleProperty height = workspace.preferences().number(HEIGHT_PREFERENCE, USUAL_HEIGHT);
        height.set(Math.max(height.get(), least));
    }

    private void clear() {
        if (eventsTab.isSelected()) {
            workspace.playback().events().clear();
        } else {
            workspace.log().clear();
        }
    }

    private ListView<MessageLog.Message> messages() {
        ListView<MessageLog.Message> list = new ListView<>();
        list.setId("messages");
        FirstRow.selectOnDown(list);
        list.setOnKeyPressed(event -> {
            MessageLog.Message chosen = list.getSelectionModel().getSelectedItem();
            if (chosen != null && event.isShortcutDown() && event.getCode() == KeyCode.C) {
                copy(chosen);
                event.consume();
            }
        });
        ContextMenus.offer(
                list,
                () -> List.of(
                        Action.of(
                                        "copy-message",
                                        "Copy",
                                        () -> copy(list.getSelectionModel().getSelectedItem()))
                                .icon(MaterialDesignC.CONTENT_COPY)
                                .enabledWhen(list.getSelectionModel()
                                        .selectedItemProperty()
                                        .isNotNull()),
                        workspace.actions().get("clear-console")));
        list.setItems(workspace.log().messages());
        list.setCellFactory(view -> new ConsoleRow());
        list.getItems().addListener((ListChangeListener<MessageLog.Message>) change -> {
            int last = list.getItems().size() - 1;
            if (last >= 0) {
                // The rows differ in height, so the end is known only once the list has taken the new one in.
                Platform.runLater(() -> Scrolling.toEnd(list));
                MessageLog.Message newest = list.getItems().get(last);
                if (newest.level() == MessageLog.Level.ERROR) {
                    tabs.getSelectionModel().select(tabFor(newest));
                }
            }
        });
        return list;
    }

    private static void copy(MessageLog.Message message) {
        new SystemClipboard().setText(message.text());
    }

    /** An error that sends the user to a tab brings up that tab, and any other the log. */
    private Tab tabFor(MessageLog.Message error) {
        return tabs.getTabs().stream()
                .filter(tab -> error.text().contains("the " + tab.getText() + " tab"))
                .findFirst()
                .orElse(logTab);
    }
}
