package dev.ballast.editor.compare;

import java.util.List;

/** Fits a table's columns into its width, by narrowing the widest of those whose text may wrap. */
final class ColumnWidths {
    /** The width at which a column shows each of its cells on one line. */
    record Wish(double width, boolean wraps) {}

    /** Below this, scrolling sideways reads better than wrapping. */
    private static final double NARROWEST = 64;

    private ColumnWidths() {}

    static List<Double> within(double room, List<Wish> wishes) {
        double most = Math.max(NARROWEST, Math.floor(room));
        while (most > NARROWEST && capped(wishes, most).stream().reduce(0.0, Double::sum) > room) {
            most--;
        }
        return capped(wishes, most);
    }

    private static List<Double> capped(List<Wish> wishes, double most) {
        return wishes.stream()
                .map(wish -> wish.wraps() ? Math.min(most, wish.width()) : wish.width())
                .toList();
    }
}
