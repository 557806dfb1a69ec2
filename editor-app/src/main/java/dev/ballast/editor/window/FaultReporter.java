package dev.ballast.editor.window;

import dev.ballast.editor.document.Faults;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.files.SystemClipboard;
import dev.ballast.release.Release;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Logs each unforeseen exception, and tells the user of it once. One that comes in every frame must not bury the editor. */
final class FaultReporter implements Thread.UncaughtExceptionHandler {
    /** Outside the runtime's name, whose entries go to the console as well. */
    private static final Logger LOG = Logger.getLogger("ballast.faults");

    private final MessageLog log;
    private final Dialogs dialogs;
    private final Optional<Path> logFolder;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private @Nullable TextArea shown;

    FaultReporter(MessageLog log, Dialogs dialogs, Optional<Path> logFolder) {
        this.log = log;
        this.dialogs = dialogs;
        this.logFolder = logFolder;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        // Java leaves the trace out of an exception that it throws very often.
        String place = Stream.of(fault.getStackTrace()).limit(8).toList().toString();
        if (seen.add(fault.getClass() + place) && (fault.getStackTrace().length > 0 || seen.size() == 1)) {
            String setting = Release.title() + ", Java " + System.getProperty("java.version") + ", "
                    + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", in " + thread.getName();
            LOG.log(Level.SEVERE, setting, fault);
            StringWriter trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            Platform.runLater(() -> show(fault, setting + "\n" + trace));
        }
    }

    private void show(Throwable fault, String details) {
        String message = Faults.messageOf(fault);
        if (log.messages().stream().noneMatch(line -> line.text().equals(message))) {
            log.error(message);
        }
        if (shown != null) {
            shown.appendText("\n" + details);
            return;
        }
        TextArea text = new TextArea(details);
        text.setId("fault-details");
        text.setEditable(false);
        text.setPrefSize(520, 150);
        Button copy = new Button("Copy Details");
        copy.setId("fault-copy");
        copy.setOnAction(event -> {
            new SystemClipboard().setText(text.getText());
            copy.setText("Copied");
        });
        Label words = Dialogs.paragraph(
                "That is a fault in Ballast, and not in your scene. What you last did may not have taken effect, but you can go on working, and save as usual."
                        + logFolder
                                .map(folder -> " These details are also in the log, in " + folder + ".")
                                .orElse(""));
        words.setMaxWidth(Double.MAX_VALUE);
        shown = text;
        dialogs.show(new Dialogs.Page("Something went wrong", new VBox(12, words, text, copy)), () -> shown = null);
    }
}
