package dev.ballast.scene.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * A persistent map that remembers which keys each version touched, so that comparing two related versions costs what
 * changed between them and not what they hold.
 */
public final class VersionedMap<V> {
    /** Bounds the memory of a long history; versions on either side of a cut are compared in full. */
    private static final int LONGEST_LINEAGE = 10_000;

    private final PMap<String, V> values;
    private final Version version;

    private VersionedMap(PMap<String, V> values, Version version) {
        this.values = values;
        this.version = version;
    }

    public static <V> VersionedMap<V> empty() {
        return new VersionedMap<>(HashTreePMap.empty(), new Version(null, ""));
    }

    public @Nullable V get(String key) {
        return values.get(key);
    }

    public int size() {
        return values.size();
    }

    /** Returns the contents, in no useful order. */
    public Map<String, V> asMap() {
        return values;
    }

    /** Returns a version with this value, or without the key when the value is null. */
    public VersionedMap<V> with(String key, @Nullable V value) {
        if (values.get(key) == value) {
            return this;
        }
        Version previous = version.depth < LONGEST_LINEAGE ? version : null;
        return new VersionedMap<>(
                value == null ? values.minus(key) : values.plus(key, value), new Version(previous, key));
    }

    /** Returns the keys whose values are not the same object in both maps. */
    public SortedSet<String> keysDifferingFrom(VersionedMap<V> other) {
        SortedSet<String> differing = new TreeSet<>();
        for (String key : keysTouchedSinceCommonVersion(other)) {
            if (get(key) != other.get(key)) {
                differing.add(key);
            }
        }
        return differing;
    }

    private Collection<String> keysTouchedSinceCommonVersion(VersionedMap<V> other) {
        List<String> touched = new ArrayList<>();
        Version mine = version;
        Version theirs = other.version;
        while (mine != theirs) {
            if (mine == null || theirs == null) {
                touched = new ArrayList<>(values.keySet());
                touched.addAll(other.values.keySet());
                break;
            }
            if (mine.depth >= theirs.depth) {
                touched.add(mine.key);
                mine = mine.previous;
            } else {
                touched.add(theirs.key);
                theirs = theirs.previous;
            }
        }
        return touched;
    }

    private static final class Version {
        final @Nullable Version previous;
        final String key;
        final int depth;

        Version(@Nullable Version previous, String key) {
            this.previous = previous;
            this.key = key;
            this.depth = previous == null ? 0 : previous.depth + 1;
        }
    }
}
