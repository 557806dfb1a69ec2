package dev.ballast.scene;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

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
            String typed = Names.fold(data.toString());
            return names.stream()
                    .filter(name -> Names.fold(name).equals(typed))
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
}
