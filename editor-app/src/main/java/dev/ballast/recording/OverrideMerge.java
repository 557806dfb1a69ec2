package dev.ballast.recording;

import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instance holds all of a part's overrides in one key. Changing that in another scene must spare the part's other values. */
final class OverrideMerge {
    private OverrideMerge() {}

    static boolean isNeededBy(SceneChange change) {
        return Subject.of(change)
                .filter(subject -> subject.component().equals(Entity.OVERRIDES))
                .isPresent();
    }

    /** Makes a change that was worked out in one scene in another. Where both have changed a value, the other's stays. */
    static Scene apply(SceneChange change, Scene origin, Scene target) {
        Subject subject = Subject.of(change).orElseThrow();
        Object merged = merge(
                dataIn(origin.contains(subject.entity()) ? origin : target, subject),
                change instanceof SceneChange.SetKey set ? set.data() : null,
                dataIn(target, subject));
        return target.update(
                subject.entity(),
                owner -> merged == null
                        ? owner.withoutKey(Entity.OVERRIDES, subject.key())
                        : owner.withData(Entity.OVERRIDES, subject.key(), merged));
    }

    private static @Nullable Object dataIn(Scene scene, Subject subject) {
        return scene.entity(subject.entity()).overrides().data().get(subject.key());
    }

    private static @Nullable Object merge(@Nullable Object base, @Nullable Object wanted, @Nullable Object present) {
        if (Objects.equals(base, present)) {
            return wanted;
        }
        if (Objects.equals(base, wanted)
                || !Stream.of(base, wanted, present).allMatch(data -> data == null || data instanceof Map)) {
            return present;
        }
        Map<Object, Object> merged = new HashMap<>();
        Stream.of(wanted, present)
                .flatMap(data -> mapOf(data).keySet().stream())
                .forEach(key -> {
                    Object value = merge(
                            mapOf(base).get(key),
                            mapOf(wanted).get(key),
                            mapOf(present).get(key));
                    if (value != null) {
                        merged.put(key, value);
                    }
                });
        return merged.isEmpty() && (wanted == null || present == null) ? null : merged;
    }

    private static Map<?, ?> mapOf(@Nullable Object data) {
        return data instanceof Map<?, ?> map ? map : Map.of();
    }
}
