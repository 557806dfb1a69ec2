package dev.ballast.scene;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Plain data, the form in which a scene holds every value: {@link Boolean}, {@link Double}, {@link String}, immutable
 * lists, maps sorted by key, {@link #NULL}, and {@link BigDecimal} for a number that a double cannot hold. It is in the
 * file's units. That is why a mistyped value, or a component that nobody declared, survives opening and saving.
 */
public final class Data {
    /** JSON's null. */
    public static final Object NULL = Nothing.NOTHING;

    private static final MathContext TIDY = new MathContext(12, RoundingMode.HALF_EVEN);
    private static final double NOISE = 1e-12;

    private Data() {}

    /** Returns a deep, immutable copy of booleans, numbers, strings, lists and maps. */
    public static Object copyOf(@Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        if (value == NULL || value instanceof Boolean || value instanceof String || value instanceof BigDecimal) {
            return value;
        }
        if (value instanceof Number number) {
            return number.doubleValue() + 0.0; // Adding zero turns -0 into 0.
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Data::copyOf).toList();
        }
        if (value instanceof Map<?, ?> map) {
            SortedMap<String, Object> copy = new TreeMap<>();
            map.forEach((key, item) -> copy.put(String.valueOf(key), copyOf(item)));
            return Collections.unmodifiableSortedMap(copy);
        }
        throw new IllegalArgumentException("Not plain data: " + value.getClass().getName());
    }

    /** Returns a list of three numbers as a vector. */
    public static Vector3d vectorOf(Object data) {
        List<?> parts = (List<?>) data;
        return new Vector3d((Double) parts.get(0), (Double) parts.get(1), (Double) parts.get(2));
    }

    /** Rounds away the noise of a computed number, so that a file says 30 and not 29.999999999999996. */
    public static double tidy(double number) {
        if (Math.abs(number) < NOISE) {
            return 0;
        }
        return Double.isFinite(number) ? new BigDecimal(number).round(TIDY).doubleValue() : number;
    }

    /** Returns the shortest text that reads back as this number, the same on every JDK and in every locale. */
    public static String format(double number) {
        if (!Double.isFinite(number)) {
            return String.valueOf(number);
        }
        BigDecimal shortest = new BigDecimal(NumberOutput.toString(number, true)).stripTrailingZeros();
        double size = Math.abs(number);
        boolean plain = size == 0 || (size >= 1e-7 && size < 1e16);
        return plain
                ? shortest.toPlainString()
                : shortest.toString().replace("E+", "e").replace('E', 'e');
    }

    /** Returns a short rendering of any data, for a message. */
    public static String describe(Object data) {
        String text;
        if (data instanceof Double number) {
            text = format(number);
        } else if (data instanceof List<?> list) {
            text = list.stream().limit(8).map(Data::describe).collect(Collectors.joining(", ", "[", "]"));
        } else {
            text = data instanceof String ? "\"" + data + "\"" : data.toString();
        }
        return text.length() > 60 ? text.substring(0, 59) + "…" : text;
    }

    private enum Nothing {
        NOTHING;

        @Override
        public String toString() {
            return "null";
        }
    }
}
