package dev.ballast.comparison.report;

import dev.ballast.comparison.Comparison;
import dev.ballast.comparison.Outcome;
import dev.ballast.comparison.WorldComparison;
import dev.ballast.file.internal.AtomicFile;
import dev.ballast.release.Release;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A comparison as one web page, which has no script and loads nothing. */
public final class HtmlReport {
    private static final int ROWS_SHOWN = 12;
    private static final int ROWS_FOLDED = 500;

    private final Comparison comparison;
    private final StringBuilder page = new StringBuilder();

    private HtmlReport(Comparison comparison) {
        this.comparison = comparison;
    }

    public static void write(Path file, Comparison comparison, String sceneName) throws IOException {
        AtomicFile.write(file, new HtmlReport(comparison).page(sceneName).getBytes(StandardCharsets.UTF_8));
    }

    private String page(String sceneName) throws IOException {
        page.append("""
<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
""");
        add("title", "", sceneName + ": engines compared");
        try (InputStream style = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            page.append("<style>\n")
                    .append(new String(style.readAllBytes(), StandardCharsets.UTF_8))
                    .append("</style></head><body><main>\n");
        }
        verdict(sceneName);
        List<Sheet> sheets = Sheet.of(comparison);
        plots("Divergence", WorldPlots::divergence);
        sheets.subList(0, sheets.size() - 1).forEach(this::sheet);
        plots("The bodies that differ most", WorldPlots::bodies);
        sheet(sheets.get(sheets.size() - 1));
        comparison.worlds().forEach(world -> page.append(new WorldPlots(comparison, world).stepTimes()));
        add(
                "footer",
                "",
                "The reference engine also ran three times with every body nudged by a millimetre. A body differs if another engine"
                        + " takes it past the tolerance earlier than any nudge does, and far further. Otherwise it is chaotic."
                        + " Step times are those of the machine that made this page. Made by " + Release.title() + ".");
        return page.append("</main></body></html>\n").toString();
    }

    private void verdict(String sceneName) {
        Summary summary = Summary.of(comparison);
        add("p", "eyebrow", "Engines compared");
        add("h1", "", sceneName);
        add("p", "muted", Summary.conditions(comparison));
        String tone = comparison.failures().isEmpty()
                ? comparison.outcome().map(Outcome::key).orElse("")
                : Outcome.DIFFERS.key();
        page.append("<section class=\"verdict ").append(tone).append("\">");
        add("h2", "", summary.headline());
        summary.paragraphs().forEach(paragraph -> add("p", "", paragraph));
        page.append("</section>\n");
    }

    private void plots(String title, Function<WorldPlots, String> figures) {
        for (WorldComparison world : comparison.worlds()) {
            if (!world.rivals().isEmpty()) {
                add(
                        "h2",
                        "",
                        title
                                + (comparison.worlds().size() > 1
                                        ? " in " + world.dimension().label()
                                        : ""));
                page.append(figures.apply(new WorldPlots(comparison, world)));
            }
        }
    }

    private void sheet(Sheet sheet) {
        add("h2", "", sheet.title());
        int count = sheet.rows().size();
        if (count == 0) {
            add("p", "muted", sheet.whenEmpty());
            return;
        }
        table(sheet, sheet.foremost(ROWS_SHOWN));
        if (count > ROWS_SHOWN) {
            page.append("<details>");
            add(
                    "summary",
                    "",
                    (count > ROWS_FOLDED ? "Show " + ROWS_FOLDED + " of " : "Show all ")
                            + Figures.count(count, "row", "rows"));
            table(sheet, sheet.foremost(ROWS_FOLDED));
            page.append("</details>\n");
        }
    }

    private void table(Sheet sheet, List<Sheet.Row> rows) {
        page.append("<div class=\"sheet\"><table><tr>");
        sheet.columns().forEach(column -> add("th", column.numeric() ? "number" : "", column.heading()));
        for (Sheet.Row row : rows) {
            page.append("</tr><tr>");
            for (int i = 0; i < row.cells().size(); i++) {
                Sheet.Column column = sheet.columns().get(i);
                page.append(
                        column.heading().equals(Sheet.VERDICT)
                                ? "<td>"
                                        + Markup.element(
                                                "span",
                                                "pill "
                                                        + row.outcome()
                                                                .orElseThrow()
                                                                .key(),
                                                row.cells().get(i))
                                        + "</td>"
                                : Markup.element(
                                        "td",
                                        column.numeric() ? "number" : "",
                                        row.cells().get(i)));
            }
        }
        page.append("</tr></table></div>\n");
    }

    private void add(String tag, String styleClass, String text) {
        page.append(Markup.element(tag, styleClass, text)).append('\n');
    }
}
