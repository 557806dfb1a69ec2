package dev.ballast.editor.timeline;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.play.Timeline;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.recording.Fork;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

/** The strip below the viewport. It is there while editing too, so that the picture does not jump when play begins. */
public final class TimelinePanel extends VBox {
    private static final PseudoClass WARNING = PseudoClass.getPseudoClass("warning");

    private final Playback playback;
    private final Timeline timeline;
    private final Jumps jumps;
    private final Track track;
    private final Label time = new Label();
    private final Label remark = new Label();
    private final ProgressBar progress = new ProgressBar();
    private final Hyperlink skip = link(
            "skip-replay", "Skip", "Go on at once from the nearest snapshot. On this engine that is only approximate.");
    private final Hyperlink encore = link(
            "leave-out-later",
            "Leave out later actions",
            "What you edited and touched after this moment will happen again at the same steps, so that only what you change now differs. Click to go on without that. Stop still offers the values that you set.");

    public TimelinePanel(Workspace workspace) {
        playback = workspace.playback();
        timeline = playback.timeline();
        jumps = new Jumps(workspace);
        track = new Track(workspace, jumps);
        setId("timeline");
        getStylesheets().add(Stylesheets.of(TimelinePanel.class, "timeline.css"));

        List<Action> moves = jumps.actions();
        workspace.actions().add(Actions.Menu.PLAY, moves.toArray(Action[]::new));
        HBox top = new HBox(moves.stream().map(ActionControls::button).toArray(Node[]::new));
        top.getChildren().addAll(track, filterMenu(workspace.preferences().darkTheme()));
        HBox.setHgrow(track, Priority.ALWAYS);
        getChildren().addAll(top, words());

        Stream.of(
                        timeline.momentProperty(),
                        timeline.forkProperty(),
                        timeline.encoreProperty(),
                        timeline.replayProperty(),
                        playback.statusProperty(),
                        track.hoveredProperty())
                .forEach(source -> source.subscribe(this::refresh));
        refresh();
    }

    private HBox words() {
        time.setId("timeline-time");
        remark.setId("timeline-remark");
        remark.setMnemonicParsing(false);
        remark.setMinWidth(0);
        skip.setOnAction(event -> playback.skipReplay());
        encore.setOnAction(event -> playback.cancelEncore());
        Statistics statistics = new Statistics(playback);
        HBox.setHgrow(statistics, Priority.ALWAYS);
        HBox row = new HBox(time, progress, skip, remark, encore, statistics);
        row.getStyleClass().add("words");
        row.setMinWidth(0);
        return row;
    }

    private MenuButton filterMenu(BooleanProperty dark) {
        MenuButton menu = TabStop.of(new MenuButton("Marks"));
        menu.setId("timeline-marks");
        menu.setMinWidth(USE_PREF_SIZE);
        menu.getStyleClass().add(Styles.FLAT);
        jumps.filters().forEach((kind, filter) -> {
            Circle dot = new Circle(4);
            dot.fillProperty().bind(dark.map(isDark -> TrackPainter.colorOf(kind, isDark)));
            MenuItem item = ActionControls.menuItem(filter);
            item.setGraphic(dot);
            menu.getItems().add(item);
        });
        return menu;
    }

    private void refresh() {
        OptionalDouble replay = timeline.replayProperty().get();
        boolean paused = playback.status() == Playback.Status.PAUSED;
        time.setText(timeline.momentProperty()
                .get()
                .map(moment -> Remarks.seconds(moment.time()) + " · step " + moment.step())
                .orElse(""));
        remark.setText(track.hoveredProperty()
                .get()
                .map(Remarks::of)
                .orElseGet(() -> Remarks.of(timeline, paused ? jumps.here() : List.of())));
        remark.pseudoClassStateChanged(
                WARNING,
                !timeline.isScrubbed()
                        && timeline.forkProperty()
                                .get()
                                .filter(fork -> fork.standing() == Fork.Standing.APPROXIMATE)
                                .isPresent());
        progress.setProgress(replay.orElse(0));
        show(time, !time.getText().isEmpty());
        show(progress, replay.isPresent());
        show(skip, replay.isPresent() && timeline.canSkipReplay());
        show(encore, replay.isEmpty() && timeline.hasActsAhead());
    }

    private static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    private static Hyperlink link(String id, String text, String meaning) {
        Hyperlink link = TabStop.of(new Hyperlink(text));
        link.setId(id);
        link.setTooltip(new Tooltip(meaning));
        link.setMinWidth(USE_PREF_SIZE);
        return link;
    }
}
