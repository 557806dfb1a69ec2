package dev.ballast.editor.ragdoll;

import dev.ballast.editor.field.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;

/** Shows the profile that a ragdoll has, and swaps, saves and deletes profiles. */
final class ProfileChooser extends HBox {
    private final ProfileEdits profiles;
    private final MenuButton menu = new MenuButton();
    private final TextField name = new TextField();

    ProfileChooser(ProfileEdits profiles) {
        this.profiles = profiles;
        menu.setId("ragdoll-profile");
        menu.setMnemonicParsing(false);
        menu.setTooltip(
                Controls.tooltip(
                        "A profile is a named tuning: shapes, masses, limits and muscles. Swap them at any time, also in play."));
        Menus.fillOnShowing(menu, this::items);
        name.setId("ragdoll-profile-name");
        name.setPromptText("Name, then Enter");
        name.setOnAction(event -> {
            if (!name.getText().isBlank()) {
                profiles.save(name.getText().strip());
            }
            endNaming();
        });
        name.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                endNaming();
                event.consume();
            }
        });
        name.focusedProperty().subscribe(this::showNaming);
        getChildren().addAll(menu, name);
    }

    void refresh() {
        menu.setText(profiles.current()
                .or(() -> profiles.lastUsed().map(last -> last + " (changed)"))
                .map("Profile: "::concat)
                .orElse("Profiles"));
    }

    void askForName() {
        name.clear();
        showNaming(true);
        name.requestFocus();
    }

    private void endNaming() {
        showNaming(false);
        menu.requestFocus();
    }

    private void showNaming(boolean naming) {
        Controls.show(name, naming);
        Controls.show(menu, !naming);
    }

    private List<MenuItem> items() {
        Optional<String> current = profiles.current();
        List<MenuItem> items = new ArrayList<>();
        for (String profile : profiles.names()) {
            items.add(Menus.check(
                    "profile-" + items.size(),
                    profile,
                    current.equals(Optional.of(profile)),
                    () -> profiles.swapTo(profile)));
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.add(Menus.item("profile-new", "Save as a New Profile…", () -> Platform.runLater(this::askForName)));
        profiles.lastUsed()
                .filter(last -> current.isEmpty())
                .ifPresent(last ->
                        items.add(Menus.item("profile-update", "Save Changes to " + last, () -> profiles.save(last))));
        current.ifPresent(profile ->
                items.add(Menus.item("profile-delete", "Delete " + profile, () -> profiles.delete(profile))));
        return items;
    }
}
