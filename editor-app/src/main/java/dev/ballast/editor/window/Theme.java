package dev.ballast.editor.window;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.Stylesheets;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.editor.workspace.Workspace;
import javafx.application.Application;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The dark and the light theme. Each is a palette over AtlantaFX, and one stylesheet serves both. */
final class Theme {
    static final String STYLESHEET = Stylesheets.of(Theme.class, "editor.css");

    static final String COMMANDS_STYLESHEET = Stylesheets.of(Theme.class, "commands.css");

    private Theme() {}

    static void follow(Preferences preferences) {
        preferences
                .darkTheme()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        Stylesheets.of(Theme.class, dark ? "dark.css" : "light.css")));
    }

    /** Also puts the choice into the editor's menu. */
    static void install(Workspace workspace) {
        Preferences preferences = workspace.preferences();
        follow(preferences);
        workspace
                .actions()
                .addAfter(
                        "antialiasing",
                        Action.toggle("dark-theme", "Dark Theme", preferences.darkTheme())
                                .icon(MaterialDesignT.THEME_LIGHT_DARK));
    }
}
