package dev.ballast.editor.field;

import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A column of tinted paragraphs, each with an icon, which takes no room while it is empty. */
public final class Notices extends VBox {
    /** A problem, or something worth knowing. */
    public record Notice(Tone tone, String text) {
        public static Notice of(Problem problem) {
            return new Notice(problem.isError() ? Tone.ERROR : Tone.WARNING, problem.message());
        }
    }

    /** How much a notice matters. */
    public enum Tone {
        INFO,
        WARNING,
        ERROR
    }

    private List<Notice> shown = List.of();

    public Notices(String id) {
        setId(id);
        getStyleClass().add("aside");
        Controls.show(this, false);
    }

    public void show(List<Notice> notices) {
        if (!notices.equals(shown)) {
            shown = List.copyOf(notices);
            getChildren()
                    .setAll(notices.stream()
                            .map(notice -> paragraph(notice, List.of()))
                            .toList());
            Controls.show(this, !notices.isEmpty());
        }
    }

    /** Returns one tinted paragraph, with links under its text. */
    public static Node paragraph(Notice notice, List<Hyperlink> links) {
        Ikon icon = switch (notice.tone()) {
            case INFO -> MaterialDesignI.INFORMATION_OUTLINE;
            case WARNING -> MaterialDesignA.ALERT_OUTLINE;
            case ERROR -> MaterialDesignA.ALERT_CIRCLE_OUTLINE;
        };
        Label text = Controls.paragraph(notice.text());
        text.setMinWidth(0);
        VBox lines = new VBox(3, text);
        lines.setMinWidth(0);
        lines.getChildren().addAll(links);
        HBox box = new HBox(new FontIcon(icon), lines);
        box.getStyleClass().addAll("notice", "notice-" + notice.tone().name().toLowerCase(Locale.ROOT));
        return box;
    }
}
