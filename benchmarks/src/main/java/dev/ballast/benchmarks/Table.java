package dev.ballast.benchmarks;

import java.io.PrintStream;
import java.util.Locale;

/** One benchmark's figures, printed as Markdown. */
final class Table {
    private final PrintStream out;

    Table(PrintStream out, String... columns) {
        this.out = out;
        out.println("\n| " + String.join(" | ", columns) + " |\n|" + " --- |".repeat(columns.length));
    }

    /** A figure counts only if its work was done. */
    static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    @SuppressWarnings(
            "AnnotateFormatMethod") // The annotation would be this module's only use of Error Prone's library.
    void row(String title, String format, Object... cells) {
        out.println("| " + title + " | " + String.format(Locale.ROOT, format, cells) + " |");
    }
}
