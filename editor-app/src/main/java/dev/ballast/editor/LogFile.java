package dev.ballast.editor;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Keeps what the editor logs in a few files of limited size. */
final class LogFile {
    private static final int BYTES = 1 << 20;
    private static final int FILES = 3;

    private LogFile() {}

    /** Starts it, and returns its folder; nothing if that cannot be written to. */
    static Optional<Path> startIn(Path folder) {
        try {
            Files.createDirectories(folder);
            FileHandler file =
                    new FileHandler(folder.toString().replace("%", "%%") + "/ballast-%u-%g.log", BYTES, FILES, true);
            file.setEncoding(StandardCharsets.UTF_8.name());
            file.setFormatter(new Lines());
            Logger.getLogger("").addHandler(file);
            return Optional.of(folder);
        } catch (IOException e) {
            Logger.getLogger(LogFile.class.getName())
                    .log(Level.WARNING, "No log is kept, as {0} cannot be written to.", folder);
            return Optional.empty();
        }
    }

    private static final class Lines extends Formatter {
        @Override
        public String format(LogRecord entry) {
            StringWriter text = new StringWriter();
            PrintWriter out = new PrintWriter(text);
            out.println(entry.getInstant() + " " + entry.getLevel().getName() + " " + formatMessage(entry));
            Optional.ofNullable(entry.getThrown()).ifPresent(thrown -> thrown.printStackTrace(out));
            return text.toString();
        }
    }
}
