package dev.ballast.editor.console;

import dev.ballast.editor.document.MessageLog;
import java.util.concurrent.Executor;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Passes what the runtime and the engines log on to the editor's own log, until it is closed. */
public final class EngineLog extends Handler {
    private final Logger runtime;
    private final MessageLog log;
    private final Executor ui;

    private EngineLog(String logger, MessageLog log, Executor ui) {
        runtime = Logger.getLogger(logger);
        this.log = log;
        this.ui = ui;
    }

    public static EngineLog connect(MessageLog log, Executor ui) {
        return connect("dev.ballast", log, ui);
    }

    /** Passes on only what goes to one logger. */
    public static EngineLog connect(String logger, MessageLog log, Executor ui) {
        EngineLog handler = new EngineLog(logger, log, ui);
        handler.runtime.addHandler(handler);
        return handler;
    }

    @Override
    public void publish(LogRecord entry) {
        String text = new SimpleFormatter().formatMessage(entry);
        ui.execute(() -> log.add(levelOf(entry.getLevel()), text));
    }

    @Override
    public void flush() {
        // Nothing is held back.
    }

    @Override
    public void close() {
        runtime.removeHandler(this);
    }

    private static MessageLog.Level levelOf(Level level) {
        if (level.intValue() >= Level.SEVERE.intValue()) {
            return MessageLog.Level.ERROR;
        }
        return level.intValue() >= Level.WARNING.intValue() ? MessageLog.Level.WARNING : MessageLog.Level.INFO;
    }
}
