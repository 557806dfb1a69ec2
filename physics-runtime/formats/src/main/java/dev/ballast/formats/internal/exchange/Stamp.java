package dev.ballast.formats.internal.exchange;

import dev.ballast.asset.Assets;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Short checksums of an entity's values, from which it can later be told whether each is still the same. */
final class Stamp {
    /** A key of a component; with no key, the component's presence. */
    record Slot(String component, String key) {
        static final Slot PARENT = new Slot(Entity.OWN, "parent");
    }

    private static final int DIGITS = 4;

    private final Map<String, String> valueByKey = new TreeMap<>();

    private Stamp() {}

    static Stamp of(Map<Slot, Object> values) {
        Stamp stamp = new Stamp();
        values.forEach((slot, data) -> stamp.valueByKey.put(sumOf(slot), sumOf(textOf(data))));
        return stamp;
    }

    /** Takes what it can of a text that someone may have changed. */
    static Stamp parse(String text) {
        Stamp stamp = new Stamp();
        for (int at = 0; at + 2 * DIGITS <= text.length(); at += 2 * DIGITS) {
            stamp.valueByKey.put(text.substring(at, at + DIGITS), text.substring(at + DIGITS, at + 2 * DIGITS));
        }
        return stamp;
    }

    /** Returns an entity's values as they are stamped: as a saved scene has them, and whatever name a model's copy has been given. */
    static Map<Slot, Object> valuesOf(Entity entity, String parent, ComponentRegistry registry) {
        Map<Slot, Object> values = new HashMap<>(Map.of(Slot.PARENT, parent));
        Entity plain = registry.relocate(
                entity,
                (sort, path) -> "model" + path.substring(Assets.fileOf(path).length()));
        Stream.concat(Stream.of(plain.ownKeys()), plain.components().stream())
                .filter(component -> !component.name().equals(Imported.COMPONENT.name()))
                .forEach(component -> {
                    values.put(new Slot(component.name(), ""), true);
                    Optional<ComponentType> type = component.name().equals(Entity.OWN)
                            ? Optional.of(Entity.OWN_KEYS)
                            : registry.find(component.name());
                    component.data().forEach((key, data) -> {
                        Optional<Property<?>> valid = type.flatMap(known -> known.property(key))
                                .filter(property -> component.find(property).isPresent());
                        if (!valid.map(property -> property.isDefault(data)).orElse(false)) {
                            values.put(
                                    new Slot(component.name(), key),
                                    valid.map(property -> property.check(data)).orElse(data));
                        }
                    });
                });
        return values;
    }

    /** Tells whether a slot has the value that was stamped, or is absent as it was then. */
    boolean holds(Slot slot, Map<Slot, Object> values) {
        Object data = values.get(slot);
        return Objects.equals(valueByKey.get(sumOf(slot)), data == null ? null : sumOf(textOf(data)));
    }

    String text() {
        return valueByKey.entrySet().stream()
                .map(entry -> entry.getKey() + entry.getValue())
                .collect(Collectors.joining());
    }

    private static String textOf(Object data) {
        if (data instanceof List<?> items) {
            return items.stream().map(Stamp::textOf).collect(Collectors.joining(",", "[", "]"));
        }
        return data instanceof Double number ? Data.format(number) : data.toString();
    }

    private static String sumOf(Slot slot) {
        return sumOf(slot.component() + "." + slot.key());
    }

    private static String sumOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return Base64.getUrlEncoder()
                .encodeToString(ByteBuffer.allocate(Integer.BYTES)
                        .putInt((int) sum.getValue())
                        .array())
                .substring(0, DIGITS);
    }
}
