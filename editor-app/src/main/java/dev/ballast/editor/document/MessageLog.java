package dev.ballast.editor.document;

import java.time.LocalTime;
import java.time.ZoneId;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What the editor has had to tell the user, oldest first. */
public final class MessageLog {
    /** How much a message matters. */
    public enum Level {
        INFO,
        WARNING,
        ERROR
    }

    /** One line of the log. */
    public record Message(LocalTime time, Level level, String text) {}

    private static final int CAPACITY = 2000;

    private final ObservableList<Message> messages = FXCollections.observableArrayList();
    private final ObservableList<Message> view = FXCollections.unmodifiableObservableList(messages);

    public ObservableList<Message> messages() {
        return view;
    }

    public void info(String text) {
        add(Level.INFO, text);
    }

    public void error(String text) {
        add(Level.ERROR, text);
    }

    public void add(Level level, String text) {
        if (messages.size() == CAPACITY) {
            messages.remove(0);
        }
        messages.add(new Message(LocalTime.now(ZoneId.systemDefault()), level, text));
    }

    public void clear() {
        messages.clear();
    }
}
