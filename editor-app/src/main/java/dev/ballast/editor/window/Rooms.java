package dev.ballast.editor.window;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Project;
import dev.ballast.room.SceneRoom;
import dev.ballast.room.ServerOptions;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Host, Join and Leave. While the window is in a room, that takes the viewport's place, and the document cannot be edited unseen. */
final class Rooms {
    private static final Set<String> STILL_OF_USE =
            Set.of("leave-room", "save", "quit", "shortcuts", "about", "command-palette");

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final PanelLayout panels;
    private final StringProperty name;
    private final ObjectProperty<Optional<Visit>> visit = new SimpleObjectProperty<>(Optional.empty());
    private final Action leave;

    Rooms(Workspace workspace, Dialogs dialogs, PanelLayout panels) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.panels = panels;
        name = workspace.preferences().text("room.name", System.getProperty("user.name", ""));
        leave = Action.of("leave-room", "Leave Room", this::leave)
                .icon(MaterialDesignE.EXIT_TO_APP)
                .enabledWhen(visit.map(Optional::isPresent));
        workspace
                .actions()
                .add(
                        Actions.Menu.PLAY,
                        Action.of("host-room", "Host a Room…", () -> workspace.afterPlayEdits(this::askToHost))
                                .icon(MaterialDesignA.ACCESS_POINT),
                        Action.of("join-room", "Join a Room…", () -> workspace.afterPlayEdits(this::askToJoin))
                                .icon(MaterialDesignA.ACCOUNT_MULTIPLE_OUTLINE),
                        leave);
        workspace.document().loadsProperty().subscribe(this::leave);
    }

    ObservableValue<Boolean> isInOne() {
        return leave.enabled();
    }

    void close() {
        visit.get().ifPresent(Visit::leaveForGood);
    }

    private void askToHost() {
        RoomForm form = RoomForm.toHost(name.get());
        dialogs.askAboutRoom("Host", form, () -> {
            workspace.playback().stop();
            Blueprint known = workspace.blueprint().getValue();
            Project project = workspace.document().project();
            dev.ballast.scene.Scene scene = workspace.document().editable();
            ServerOptions options = form.isOpenToOthers()
                    ? ServerOptions.DEFAULTS.withHost(new InetSocketAddress(0).getAddress())
                    : ServerOptions.DEFAULTS;
            enter(
                    form,
                    Visit.hosting(
                            () -> SceneRoom.open(
                                    "scene",
                                    LiveBlueprint.catchUp(
                                            known, scene, workspace.plugins().withScripts(project)),
                                    options),
                            form.name()));
        });
    }

    private void askToJoin() {
        RoomForm form = RoomForm.toJoin(name.get(), new SystemClipboard().text());
        dialogs.askAboutRoom("Join", form, () -> {
            workspace.playback().stop();
            enter(form, Visit.joining(form.address(), form.name()));
        });
    }

    private void enter(RoomForm form, Visit next) {
        name.set(form.name());
        visit.set(Optional.of(next));
        workspace.actions().suspendAllBut(STILL_OF_USE);
        panels.showInPlaceOfTheScene(Optional.of(new RoomView(next, workspace, Optional.of(leave))));
        next.begin(workspace.ui(), why -> {
            boolean wasIn = next.sightProperty().get().isPresent();
            leave();
            dialogs.showFailure(
                    wasIn
                            ? "You are out of the room"
                            : next.isHosting() ? "The room did not open" : "The room did not let you in",
                    why);
        });
    }

    private void leave() {
        visit.get().ifPresent(current -> {
            current.leave();
            visit.set(Optional.empty());
            workspace.actions().resume();
            panels.showInPlaceOfTheScene(Optional.empty());
        });
    }
}
