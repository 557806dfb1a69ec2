package dev.ballast.scene;

import dev.ballast.geometry.Axes;
import dev.ballast.scene.internal.Spelling;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The value types that are words. */
final class TextualTypes {
    private TextualTypes() {}

    static final class Flag extends ValueType<Boolean> {
        Flag() {
            super(Kind.BOOLEAN);
        }

        @Override
        public Object normalize(Object data) {
            return switch (data.toString().strip().toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                default -> throw InvalidValueException.expected("true or false", data);
            };
        }

        @Override
        Boolean decode(Object normalized, Unit unit) {
            return (Boolean) normalized;
        }

        @Override
        Object encode(Boolean value, Unit unit) {
            return value;
        }
    }

    static class Text extends ValueType<String> {
        Text(Kind kind) {
            super(kind);
        }

        @Override
        public Object normalize(Object data) {
            if (data instanceof Double number) {
                return Data.format(number);
            }
            if (data instanceof String) {
                return data;
            }
            throw InvalidValueException.expected("text", data);
        }

        @Override
        String decode(Object normalized, Unit unit) {
            return (String) normalized;
        }

        @Override
        Object encode(String value, Unit unit) {
            return normalize(value);
        }
    }

    static final class Asset extends Text {
        private final String sort;

        Asset(String sort) {
            super(Kind.ASSET);
            this.sort = sort;
        }

        @Override
        public Optional<String> assetSort() {
            return Optional.of(sort);
        }

        @Override
        public Object normalize(Object data) {
            return ((String) super.normalize(data)).replace('\\', '/');
        }
    }

    static final class Color extends ValueType<Integer> {
        private static final Pattern HEX = Pattern.compile("#[0-9a-fA-F]{6}");

        Color() {
            super(Kind.COLOR);
        }

        @Override
        public Object normalize(Object data) {
            if (data instanceof String text && HEX.matcher(text.strip()).matches()) {
                return text.strip().toLowerCase(Locale.ROOT);
            }
            throw InvalidValueException.expected("a colour such as \"#c08040\"", data);
        }

        @Override
        Integer decode(Object normalized, Unit unit) {
            return Integer.parseInt(((String) normalized).substring(1), 16);
        }

        @Override
        Object encode(Integer value, Unit unit) {
            return "#" + HexFormat.of().toHexDigits(value).substring(2);
        }
    }

    static final class Choice<E extends Enum<E>> extends ValueType<E> {
        private final List<E> constants;
        private final List<String> names;

        Choice(Class<E> type) {
            super(Kind.CHOICE);
            constants = List.of(type.getEnumConstants());
            names = constants.stream().map(Choice::lowerCamelCase).toList();
        }

        private static String lowerCamelCase(Enum<?> constant) {
            return Pattern.compile("_(.)")
                    .matcher(constant.name().toLowerCase(Locale.ROOT))
                    .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
        }

        @Override
        public List<String> choices() {
            return names;
        }

        @Override
        public Object normalize(Object data) {
            if (data instanceof String text && names.contains(text)) {
                return text;
            }
            String typed = Spelling.fold(data.toString());
            return names.stream()
                    .filter(name -> Spelling.fold(name).equals(typed))
                    .findFirst()
                    .orElseThrow(() -> InvalidValueException.expected("one of " + String.join(", ", names), data));
        }

        @Override
        E decode(Object normalized, Unit unit) {
            return constants.get(names.indexOf((String) normalized));
        }

        @Override
        Object encode(E value, Unit unit) {
            return names.get(constants.indexOf(value));
        }
    }

    static final class Flags extends ValueType<Axes> {
        Flags() {
            super(Kind.AXES);
        }

        @Override
        public Object normalize(Object data) {
            if (!(data instanceof List<?> list) || list.size() < 2 || list.size() > 3) {
                throw InvalidValueException.expected("true or false for each of X, Y and Z", data);
            }
            return IntStream.range(0, 3)
                    .mapToObj(axis -> axis < list.size() ? BOOLEAN.normalize(list.get(axis)) : false)
                    .toList();
        }

        @Override
        Axes decode(Object normalized, Unit unit) {
            List<?> flags = (List<?>) normalized;
            return new Axes((Boolean) flags.get(0), (Boolean) flags.get(1), (Boolean) flags.get(2));
        }

        @Override
        Object encode(Axes value, Unit unit) {
            return List.of(value.x(), value.y(), value.z());
        }
    }

    static final class Layer extends Text {
        private static final Pattern DIGITS = Pattern.compile("\\d{1,2}");

        Layer() {
            super(Kind.LAYER);
        }

        @Override
        public Object normalize(Object data) {
            String text = ((String) super.normalize(data)).strip();
            return DIGITS.matcher(text).matches() ? Double.valueOf(text) : text;
        }

        @Override
        String decode(Object normalized, Unit unit) {
            return (String) super.normalize(normalized);
        }
    }

    static final class Name extends Text {
        private final Lookup<List<String>> names;

        Name(Lookup<List<String>> names) {
            super(Kind.TEXT);
            this.names = names;
        }

        @Override
        public Optional<Lookup<List<String>>> names() {
            return Optional.of(names);
        }
    }
}
