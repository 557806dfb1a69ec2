package dev.ballast.editor.plot;

import dev.ballast.recording.Moment;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes a plot as RFC 4180 text: a row for each time at which any run has a moment, and a column for each curve. */
final class PlotCsv {
    private static final MathContext DIGITS = new MathContext(9);
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;\"\r\n\t]");

    /** Runs at different tick rates reach the same time with different rounding. */
    private static final int TIME_DECIMALS = 6;

    private record Column(Line line, Quantity quantity) {
        /** It starts with a word of ours, so a spreadsheet takes no name for a formula. */
        String header() {
            return quantity.label() + " of " + line.name()
                    + line.ghost().map(ghost -> ", " + ghost.name()).orElse("") + " (" + quantity.unit() + ")";
        }
    }

    private PlotCsv() {}

    static String of(Plot plot) {
        List<Column> columns = plot.shown().stream()
                .flatMap(quantity -> plot.linesOf(quantity).stream().map(line -> new Column(line, quantity)))
                .toList();
        StringBuilder text = new StringBuilder("Time (s)");
        columns.forEach(column -> text.append(',').append(quoted(column.header())));
        text.append("\r\n");
        momentsByTimeAndRun(plot).forEach((time, moments) -> {
            text.append(number(time));
            for (Column column : columns) {
                Moment moment = moments.get(column.line.run());
                double value = moment == null ? Double.NaN : column.quantity.valueAt(moment, column.line.id());
                text.append(',').append(Double.isFinite(value) ? number(new BigDecimal(value, DIGITS)) : "");
            }
            text.append("\r\n");
        });
        return text.toString();
    }

    private static Map<BigDecimal, Map<Integer, Moment>> momentsByTimeAndRun(Plot plot) {
        Map<BigDecimal, Map<Integer, Moment>> rows = new TreeMap<>();
        plot.lines().stream()
                .filter(line -> line.subject() == 0)
                .forEach(line -> line.recording()
                        .moments()
                        .forEach(moment -> rows.computeIfAbsent(
                                        BigDecimal.valueOf(moment.time()).setScale(TIME_DECIMALS, RoundingMode.HALF_UP),
                                        time -> new HashMap<>(4))
                                .put(line.run(), moment)));
        return rows;
    }

    private static String number(BigDecimal value) {
        BigDecimal shortest = value.stripTrailingZeros();
        return shortest.scale() < 0 ? shortest.toPlainString() : shortest.toString();
    }

    private static String quoted(String field) {
        return NEEDS_QUOTES.matcher(field).find() ? '"' + field.replace("\"", "\"\"") + '"' : field;
    }
}
