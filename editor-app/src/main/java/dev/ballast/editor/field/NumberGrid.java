package dev.ballast.editor.field;

import java.util.List;
import java.util.stream.IntStream;

/** Stored rows of numbers, read as a rectangle. A short row goes on at its last number, and an empty one is level. */
record NumberGrid(List<?> rows, int columns) {
    static NumberGrid of(Object data) {
        List<?> rows = (List<?>) data;
        return new NumberGrid(
                rows,
                rows.stream().mapToInt(row -> ((List<?>) row).size()).max().orElse(0));
    }

    double at(int column, int row) {
        List<?> numbers = row < rows.size() ? (List<?>) rows.get(row) : List.of();
        return numbers.isEmpty() ? 0 : (Double) numbers.get(Math.min(column, numbers.size() - 1));
    }

    /** Returns the data with one number changed. Its row is made as long as the longest. */
    Object with(int column, int row, Object number) {
        return Slot.edited(
                rows,
                all -> all.set(
                        row,
                        IntStream.range(0, columns)
                                .mapToObj(each -> each == column ? number : at(each, row))
                                .toList()));
    }

    /** Returns the data of the same surface with another number of points. */
    Object resampled(int newColumns, int newRows) {
        return IntStream.range(0, newRows)
                .mapToObj(row -> IntStream.range(0, newColumns)
                        .mapToObj(
                                column -> between(place(column, newColumns, columns), place(row, newRows, rows.size())))
                        .toList())
                .toList();
    }

    private static double place(int index, int count, int oldCount) {
        return count < 2 || oldCount < 2 ? 0 : (double) index * (oldCount - 1) / (count - 1);
    }

    private double between(double x, double z) {
        int column = (int) x;
        int row = (int) z;
        if (x == column && z == row) {
            return at(column, row);
        }
        double near = mix(at(column, row), at(column + 1, row), x - column);
        double far = mix(at(column, row + 1), at(column + 1, row + 1), x - column);
        return Math.rint(mix(near, far, z - row) * 1e6) / 1e6 + 0.0;
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
