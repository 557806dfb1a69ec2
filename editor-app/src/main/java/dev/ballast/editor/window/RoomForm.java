package dev.ballast.editor.window;

import dev.ballast.room.RoomClient;
import java.net.URI;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Asks for a player's name, and then either who may join the room or where it is. */
final class RoomForm extends GridPane {
    private final TextField name = new TextField();
    private final TextField address = new TextField();
    private final CheckBox open = new CheckBox("Let other computers join");
    private final ObservableValue<Boolean> incomplete;

    private RoomForm(String player, boolean hosting) {
        getStyleClass().add("form");
        name.setId("room-name");
        name.setText(player);
        address.setId("room-address");
        address.setPromptText("ws://127.0.0.1:4000/room?token=…");
        open.setId("room-open");
        setHgrow(name, Priority.ALWAYS);
        incomplete = address.textProperty()
                .map(text -> !hosting && RoomClient.addressIn(text).isEmpty());
        Label outcome = Dialogs.paragraph("");
        outcome.textProperty()
                .bind(
                        hosting
                                ? open.selectedProperty()
                                        .map(
                                                wide -> wide
                                                        ? "Anyone on your network who has the address can join, and gets the scene with its models. The connection is not encrypted."
                                                        : "The scene is served as it is now, to this computer alone. Each player gets a character or a ball at a spawn point.")
                                : incomplete.map(wrong -> wrong
                                        ? "Paste the whole address that the host has copied, with its token."
                                        : "Your own scene stays as it is, and is back when you leave."));
        addRow(0, Dialogs.caption("Your name"), name);
        addRow(1, Dialogs.caption(hosting ? "" : "Address"), hosting ? open : address);
        add(outcome, 0, 2, 2, 1);
    }

    static RoomForm toHost(String player) {
        return new RoomForm(player, true);
    }

    /** Offers the clipboard's text if that is an address. */
    static RoomForm toJoin(String player, String clipboard) {
        RoomForm form = new RoomForm(player, false);
        RoomClient.addressIn(clipboard).ifPresent(copied -> form.address.setText(copied.toString()));
        return form;
    }

    ObservableValue<Boolean> isIncomplete() {
        return incomplete;
    }

    void startTyping() {
        (incomplete.getValue() ? address : name).requestFocus();
    }

    String name() {
        return name.getText().strip();
    }

    boolean isOpenToOthers() {
        return open.isSelected();
    }

    URI address() {
        return RoomClient.addressIn(address.getText()).orElseThrow();
    }
}
