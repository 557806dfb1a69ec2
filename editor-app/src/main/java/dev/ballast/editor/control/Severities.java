package dev.ballast.editor.control;

import dev.ballast.editor.document.MessageLog;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The icons that say how much something matters. */
public final class Severities {
    private Severities() {}

    /** Returns the icon of the worst of some problems. */
    public static FontIcon icon(List<Problem> problems) {
        return icon(problems.stream().anyMatch(Problem::isError) ? MessageLog.Level.ERROR : MessageLog.Level.WARNING);
    }

    public static FontIcon icon(MessageLog.Level level) {
        FontIcon icon = new FontIcon(
                switch (level) {
                    case INFO -> MaterialDesignI.INFORMATION_OUTLINE;
                    case WARNING -> MaterialDesignA.ALERT;
                    case ERROR -> MaterialDesignA.ALERT_CIRCLE;
                });
        icon.getStyleClass().add("severity-" + level.name().toLowerCase(Locale.ROOT));
        return icon;
    }
}
