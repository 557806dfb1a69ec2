package dev.ballast.editor.console;

import dev.ballast.editor.document.MessageLog;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Passes what the runtime and the engines log on to the editor's own log, until it is closed. */
public final class EngineLog extends Handler {
    /** A script that logs in a loop would bury the window's thread. */
    private static final int MOST_WAITING = 200;

    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger leftOut = new AtomicInteger();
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
        MessageLog.Level level = levelOf(entry.getLevel());
        if (level == MessageLog.Level.INFO && (waiting.get() >= MOST_WAITING || leftOut.get() > 0)) {
            if (leftOut.getAndIncrement() == 0) {
                ui.execute(() -> log.info("Messages came too fast to show. Left out: " + leftOut.getAndSet(0) + "."));
            }
            return;
        }
        String text = new SimpleFormatter().formatMessage(entry);
        waiting.incrementAndGet();
        ui.execute(() -> {
            waiting.decrementAndGet();
            log.add(level, text);
        });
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
