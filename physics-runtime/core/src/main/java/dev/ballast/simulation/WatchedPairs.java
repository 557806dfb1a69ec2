package dev.ballast.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The pairs that each step must confirm, and when each was last reported. Engines name the same thousands of pairs step
 * after step, so that is noted in arrays, without a visit to any pair or collider.
 */
final class WatchedPairs {
    private static final int HINTS_FOR_EACH = 4;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final List<Touch> pairs = new ArrayList<>();
    private long[] keys = new long[16];
    private long[] steps = new long[keys.length];
    private long[] solves = new long[keys.length];

    /** At a key's hash or beside it, where that pair was last found. It may have moved since, or lost its hint to another. */
    private int[] hints = new int[HINTS_FOR_EACH * keys.length];

    void add(Touch touch) {
        if (touch.watchIndex != Touch.UNWATCHED) {
            return;
        }
        int index = pairs.size();
        if (index == keys.length) {
            keys = Arrays.copyOf(keys, 2 * index);
            steps = Arrays.copyOf(steps, keys.length);
            solves = Arrays.copyOf(solves, keys.length);
            hints = new int[HINTS_FOR_EACH * keys.length];
        }
        pairs.add(touch);
        touch.watchIndex = index;
        keys[index] = keyOf(touch.a.slot, touch.b.slot);
        steps[index] = 0;
        solves[index] = 0;
    }

    void remove(Touch touch) {
        int index = touch.watchIndex;
        if (index == Touch.UNWATCHED) {
            return;
        }
        int last = pairs.size() - 1;
        pairs.set(index, pairs.get(last));
        pairs.remove(last).watchIndex = index;
        keys[index] = keys[last];
        steps[index] = steps[last];
        solves[index] = solves[last];
        touch.watchIndex = Touch.UNWATCHED;
    }

    /** Notes that a pair was reported, and watches it. */
    void confirm(Touch touch, long step, long solve) {
        add(touch);
        int hash = hash(keys[touch.watchIndex]);
        boolean taken = hints[hash] < pairs.size() && (hash(keys[hints[hash]]) | 1) == (hash | 1);
        hints[taken ? hash ^ 1 : hash] = touch.watchIndex;
        steps[touch.watchIndex] = step;
        solves[touch.watchIndex] = solve;
    }

    /** Does the same by two colliders' slots, if a hint leads to the pair, and tells whether it was. */
    boolean tryToConfirm(int slot, int otherSlot, long step, long solve) {
        long key = keyOf(slot, otherSlot);
        int hash = hash(key);
        return tryAt(hints[hash], key, step, solve) || tryAt(hints[hash ^ 1], key, step, solve);
    }

    private boolean tryAt(int index, long key, long step, long solve) {
        if (index >= pairs.size() || keys[index] != key) {
            return false;
        }
        steps[index] = step;
        solves[index] = solve;
        return true;
    }

    boolean wasReportedIn(long solve, Touch touch) {
        return touch.watchIndex != Touch.UNWATCHED && solves[touch.watchIndex] == solve;
    }

    /** Visits those that a step did not report. The action may remove the one that it is given. */
    void forEachMissingFrom(long step, Consumer<Touch> action) {
        for (int index = pairs.size() - 1; index >= 0; index--) {
            if (steps[index] != step) {
                action.accept(pairs.get(index));
            }
        }
    }

    private static long keyOf(int slot, int otherSlot) {
        return (long) Math.min(slot, otherSlot) << Integer.SIZE | Math.max(slot, otherSlot);
    }

    private int hash(long key) {
        return (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(hints.length - 1));
    }
}
