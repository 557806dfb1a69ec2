package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.editor.workspace.Workspace;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;

/** A room as a game shows it, under a bar that says who is in it. It has a workspace of its own, so the user's document has no part in it. */
final class RoomView extends StackPane {

    RoomView(Visit visit, Workspace outer, Optional<Action> leave) {
        Preferences preferences = new Preferences();
        preferences.darkTheme().set(outer.preferences().darkTheme().get());
        Viewport viewport = new Viewport(new Workspace(preferences, outer.plugins(), outer.ui()), Optional.of(visit));
        RoomBar bar = new RoomBar(visit, viewport::takeControl, leave);
        setAlignment(bar, Pos.TOP_LEFT);
        setMargin(bar, new Insets(10));
        viewport.showAsGame(bar);
        setId("room");
        setMinSize(0, 0);
        getChildren().add(viewport);
        visit.sightProperty().map(Optional::isPresent).subscribe((was, arrived) -> viewport.takeControl());
    }
}
