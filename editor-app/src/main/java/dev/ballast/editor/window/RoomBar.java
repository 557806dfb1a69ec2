package dev.ballast.editor.window;

import dev.ballast.component.Visual;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.editor.room.Sight;
import dev.ballast.editor.room.Visit;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Where a room is, who is in it, and the way out. */
final class RoomBar extends VBox {
    private static final int MOST_NAMED = 12;

    private record Seat(String name, int colour) {}

    private final VBox players = new VBox(2);

    RoomBar(Visit visit, Runnable takeControl, Optional<Action> leave) {
        setId("room-bar");
        getStyleClass().add("glass");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        ObservableValue<Optional<Sight>> sight = visit.sightProperty();
        Label title = new Label();
        title.setId("room-title");
        title.textProperty().bind(sight.map(now -> titleOf(now, visit.isHosting())));
        HBox buttons = new HBox(
                2,
                labelled(Action.of(
                                "copy-room-address",
                                "Copy Address",
                                () -> new SystemClipboard()
                                        .setText(sight.getValue()
                                                .orElseThrow()
                                                .address()
                                                .toString()))
                        .icon(MaterialDesignC.CONTENT_COPY)
                        .enabledWhen(sight.map(Optional::isPresent))));
        buttons.getChildren()
                .add(
                        0,
                        labelled(Action.of("room-control", "Take Control", takeControl)
                                .icon(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE)
                                .enabledWhen(sight.map(Optional::isPresent))));
        leave.ifPresent(action -> buttons.getChildren()
                .add(labelled(Action.of("room-way-out", visit.isHosting() ? "Close Room" : "Leave", action::run)
                        .icon(action.icon().orElseThrow()))));
        players.setId("room-players");
        sight.subscribe((before, now) -> {
            if (!before.map(RoomBar::seatsOf).equals(now.map(RoomBar::seatsOf))) {
                show(now.map(RoomBar::seatsOf).orElse(List.of()));
            }
        });
        getChildren().addAll(title, players, buttons);
    }

    private static String titleOf(Optional<Sight> sight, boolean hosting) {
        return sight.map(now -> (now.connected() ? (hosting ? "Hosting at " : "In the room at ") : "Reconnecting to ")
                        + now.address().getRawAuthority())
                .orElse(hosting ? "Opening the room…" : "Connecting…");
    }

    private static List<Seat> seatsOf(Sight sight) {
        return sight.players().stream()
                .map(sight.scene().scene()::entity)
                .map(player -> new Seat(
                        player.displayName() + (player.id().equals(sight.own()) ? " (you)" : ""),
                        player.get(Visual.COLOR)))
                .toList();
    }

    private void show(List<Seat> seats) {
        players.getChildren()
                .setAll(seats.stream()
                        .limit(MOST_NAMED)
                        .map(seat -> new Label(
                                seat.name(),
                                new Circle(
                                        5,
                                        Color.rgb(
                                                seat.colour() >> 16 & 0xff,
                                                seat.colour() >> 8 & 0xff,
                                                seat.colour() & 0xff))))
                        .toList());
        if (seats.size() > MOST_NAMED) {
            players.getChildren().add(new Label("and " + (seats.size() - MOST_NAMED) + " more"));
        }
    }

    private static Node labelled(Action action) {
        ButtonBase button = TabStop.of(ActionControls.button(action));
        button.setText(action.name());
        return button;
    }
}
