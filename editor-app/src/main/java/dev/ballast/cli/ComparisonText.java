package dev.ballast.cli;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.report.Sheet;
import dev.ballast.comparison.report.Summary;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.regex.Pattern;

/** A comparison as {@code compare} prints it. */
final class ComparisonText {
    private static final int MOST_ROWS = 10;
    private static final Pattern LINE = Pattern.compile("(\\S.{0,99}|\\S+)(?:\\s+|$)");

    private ComparisonText() {}

    static void print(Comparison comparison, PrintWriter out) {
        Summary summary = Summary.of(comparison);
        out.println(summary.headline());
        for (String paragraph : summary.paragraphs()) {
            out.println();
            LINE.matcher(printable(paragraph)).results().forEach(line -> out.println(line.group(1)));
        }
        if (!comparison.worlds().isEmpty()) {
            out.println();
            out.println("Ran " + Summary.conditions(comparison));
            Sheet.of(comparison).forEach(sheet -> print(sheet, out));
        }
    }

    private static void print(Sheet sheet, PrintWriter out) {
        out.println();
        if (sheet.rows().isEmpty()) {
            out.println(sheet.whenEmpty());
            return;
        }
        Table table =
                new Table(sheet.columns().stream().map(Sheet.Column::heading).toArray());
        sheet.foremost(MOST_ROWS)
                .forEach(row -> table.add(
                        row.cells().stream().map(ComparisonText::printable).toArray()));
        table.print(out, column -> !sheet.columns().get(column).numeric());
        if (sheet.rows().size() > MOST_ROWS) {
            out.printf(
                    Locale.ROOT,
                    "… and %,d more, which --json lists.%n",
                    sheet.rows().size() - MOST_ROWS);
        }
    }

    /** A name must not break a row, or steer the terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
