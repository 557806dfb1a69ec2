package dev.ballast.scene;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The value types that hold other values. */
final class CollectionTypes {
    private CollectionTypes() {}

    static final class ListOf<E> extends ValueType<List<E>> {
        private final ValueType<E> element;

        ListOf(ValueType<E> element) {
            super(Kind.LIST);
            this.element = element;
        }

        @Override
        public Optional<ValueType<?>> element() {
            return Optional.of(element);
        }

        @Override
        public Object normalize(Object data) {
            if (!(data instanceof List<?> list)) {
                throw InvalidValueException.expected("a list", data);
            }
            return list.stream().map(item -> normalizeItem(element, item)).toList();
        }

        @Override
        List<E> decode(Object normalized, Unit unit) {
            return ((List<?>) normalized)
                    .stream().map(item -> element.decode(item, unit)).toList();
        }

        @Override
        Object encode(List<E> value, Unit unit) {
            return value.stream().map(item -> element.encode(item, unit)).toList();
        }

        @Override
        Object mapEntityIds(Object normalized, UnaryOperator<String> replacement) {
            return ((List<?>) normalized)
                    .stream()
                            .map(item -> element.mapEntityIds(item, replacement))
                            .toList();
        }
    }

    static final class MapOf<E> extends ValueType<Map<String, E>> {
        private final ValueType<E> element;

        MapOf(ValueType<E> element) {
            super(Kind.MAP);
            this.element = element;
        }

        @Override
        public Optional<ValueType<?>> element() {
            return Optional.of(element);
        }

        @Override
        public Object normalize(Object data) {
            if (!(data instanceof Map<?, ?> map)) {
                throw InvalidValueException.expected("a map of names to values", data);
            }
            return mapValues(map, item -> normalizeItem(element, item));
        }

        @Override
        Map<String, E> decode(Object normalized, Unit unit) {
            return mapValues((Map<?, ?>) normalized, item -> element.decode(item, unit));
        }

        @Override
        Object encode(Map<String, E> value, Unit unit) {
            return mapValues(value, item -> element.encode(item, unit));
        }

        @Override
        Object mapEntityIds(Object normalized, UnaryOperator<String> replacement) {
            return mapValues((Map<?, ?>) normalized, item -> element.mapEntityIds(item, replacement));
        }

        private static <A, B> Map<String, B> mapValues(Map<?, A> map, Function<A, B> function) {
            SortedMap<String, B> result = new TreeMap<>();
            map.forEach((key, item) -> result.put(key.toString(), function.apply(item)));
            return Collections.unmodifiableSortedMap(result);
        }
    }

    static final class Anything extends ValueType<Object> {
        Anything() {
            super(Kind.DATA);
        }

        @Override
        public Object normalize(Object data) {
            return data;
        }

        @Override
        Object decode(Object normalized, Unit unit) {
            return normalized;
        }

        @Override
        Object encode(Object value, Unit unit) {
            return Data.copyOf(value);
        }
    }

    private static Object normalizeItem(ValueType<?> type, Object item) {
        try {
            return type.normalize(item);
        } catch (InvalidValueException e) {
            throw new InvalidValueException("has an item that " + e.getMessage());
        }
    }
}
