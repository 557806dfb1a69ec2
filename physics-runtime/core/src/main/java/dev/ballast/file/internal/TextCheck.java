package dev.ballast.file.internal;

import java.io.IOException;
import java.io.Reader;

/** Refuses what no reader should see: binary data, and the remains of a merge. */
final class TextCheck {
    private static final int MARKER_LENGTH = 7;

    private int line = 1;
    private char previous = '\n';

    /** How many of one angle bracket the line has begun with, while it has nothing else. */
    private int run;

    private TextCheck() {}

    static void run(Reader text) throws IOException {
        TextCheck check = new TextCheck();
        char[] buffer = new char[8192];
        for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
            check.take(buffer, count);
        }
        check.take(new char[] {'\n'}, 1);
    }

    private void take(char[] characters, int count) throws Refusal {
        for (int i = 0; i < count; i++) {
            char next = characters[i];
            if (run > 0 || next <= '\r' || next == '<' || next == '>') {
                look(next);
            }
            previous = next == '\uFEFF' ? previous : next;
        }
    }

    private void look(char next) throws Refusal {
        if (next == 0) {
            throw new Refusal("it is not a text file.");
        }
        if (run == MARKER_LENGTH && next <= ' ') {
            throw new Refusal(
                    line,
                    "it has a git conflict marker (" + String.valueOf(previous).repeat(run)
                            + "). Finish the merge first.");
        }
        boolean opens = (previous == '\n' || previous == '\r') && (next == '<' || next == '>');
        run = opens || (run > 0 && next == previous) ? run + 1 : 0;
        if (next == '\r' || (next == '\n' && previous != '\r')) {
            line++;
        }
    }
}
