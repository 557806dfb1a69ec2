package dev.ballast.editor.icon;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.image.Image;

/** The application's icon. */
public final class AppIcon {
    private AppIcon() {}

    /** Returns it in each size that a window's title bar, a task bar or a switcher may want, the smallest first. */
    public static List<Image> images() {
        return IntStream.of(16, 24, 32, 48, 64, 128, 256)
                .mapToObj(size -> Objects.requireNonNull(AppIcon.class.getResource("ballast-" + size + ".png")))
                .map(url -> new Image(url.toExternalForm()))
                .toList();
    }

    /**
     * Gives windows the class by which a Linux desktop finds Ballast's menu entry and icon, in place of "java". Call it on
     * the JavaFX thread, before the first window.
     */
    public static void nameWindows() {
        // JavaFX has no public way to do this, so the launchers for Linux export the package.
        if (Image.class.getModule().isExported("com.sun.glass.ui", AppIcon.class.getModule())) {
            com.sun.glass.ui.Application.GetApplication().setName("Ballast");
        }
    }
}
