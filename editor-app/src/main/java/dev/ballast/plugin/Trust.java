package dev.ballast.plugin;

import dev.ballast.file.internal.AtomicFile;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which projects may run code of their own. An answer is for one folder, wherever links lead, and not for those below it.
 * It is kept in the user's folder, since a project must not be able to vouch for itself.
 */
public final class Trust {
    /** What the user has said of a project. */
    public enum Answer {
        TRUSTED,
        REFUSED,
        NOT_ASKED
    }

    private final Path file;
    private final Map<String, Boolean> forThisRun = new ConcurrentHashMap<>();

    Trust(Path userFolder) {
        file = userFolder.resolve("trust.properties");
    }

    public Answer of(Path project) {
        String key = keyOf(project);
        Boolean given = forThisRun.get(key);
        String answer = given == null ? read().getProperty(key) : given.toString();
        return answer == null ? Answer.NOT_ASKED : answer.equals("true") ? Answer.TRUSTED : Answer.REFUSED;
    }

    /** Gives an answer that outranks a remembered one, and is forgotten when the process ends. */
    public void answerForThisRun(Path project, boolean trusted) {
        forThisRun.put(keyOf(project), trusted);
    }

    /** Gives an answer and saves it. It holds for this run even if it cannot be saved. */
    public void remember(Path project, boolean trusted) throws IOException {
        answerForThisRun(project, trusted);
        Properties answers = read();
        answers.setProperty(keyOf(project), String.valueOf(trusted));
        StringWriter text = new StringWriter();
        answers.store(text, "Whether Ballast may run the code of each project folder");
        Files.createDirectories(file.toAbsolutePath().getParent());
        AtomicFile.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Reads afresh each time, as another window may have answered. A missing or damaged file trusts nothing. */
    private Properties read() {
        try (Reader reader = Files.newBufferedReader(file)) {
            Properties answers = new Properties();
            answers.load(reader);
            return answers;
        } catch (IOException | IllegalArgumentException e) {
            return new Properties();
        }
    }

    static String keyOf(Path folder) {
        try {
            return folder.toRealPath().toString();
        } catch (IOException e) {
            return folder.toAbsolutePath().normalize().toString();
        }
    }
}
