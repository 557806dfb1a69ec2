package dev.ballast.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of text for a terminal: the first to the left, the others to the right, numbers to a thousandth. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table(Object... headings) {
        add(headings);
    }

    void add(Object... cells) {
        rows.add(Stream.of(cells).map(Table::text).toList());
    }

    boolean hasRows() {
        return rows.size() > 1;
    }

    void print(PrintWriter out) {
        print(out, column -> column == 0);
    }

    void print(PrintWriter out, IntPredicate toTheLeft) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                line.append(column == 0 ? "" : "  ").append(toTheLeft.test(column) ? cell + padding : padding + cell);
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private static String text(Object cell) {
        return cell instanceof Double number
                ? String.format(Locale.ROOT, "%.3f", number).replace("-0.000", "0.000")
                : cell.toString();
    }
}
