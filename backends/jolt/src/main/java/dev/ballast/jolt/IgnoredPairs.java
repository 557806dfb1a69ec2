package dev.ballast.jolt;

import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.GroupFilterTableRef;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** The pairs of bodies that do not collide. Jolt's table has a bit for every pair, so only bodies in some pair get a row. */
final class IgnoredPairs implements AutoCloseable {
    private record Pair(int low, int high) {}

    private final Map<JoltBody, Integer> rows = new LinkedHashMap<>();
    private final BitSet rowsInUse = new BitSet();
    private final Map<Pair, Integer> reasons = new LinkedHashMap<>();
    private int size = 64;
    private GroupFilterTable table = new GroupFilterTable(size);
    private GroupFilterTableRef owner = table.toRef();

    /** Adds one reason for two bodies not to collide. */
    void add(JoltBody a, JoltBody b) {
        Pair pair = pair(a, b);
        reasons.merge(pair, 1, Integer::sum);
        table.disableCollision(pair.low(), pair.high());
    }

    /** Takes one reason away. They collide again when none is left. */
    void remove(JoltBody a, JoltBody b) {
        Pair pair = pair(a, b);
        if (reasons.merge(pair, -1, Integer::sum) == 0) {
            reasons.remove(pair);
            table.enableCollision(pair.low(), pair.high());
        }
    }

    boolean contains(JoltBody a, JoltBody b) {
        return rows.containsKey(a) && rows.containsKey(b) && reasons.containsKey(pair(a, b));
    }

    /** Frees the row of a body that is in no pair any more. */
    void forget(JoltBody body) {
        Integer row = rows.remove(body);
        if (row != null) {
            rowsInUse.clear(row);
        }
    }

    private Pair pair(JoltBody a, JoltBody b) {
        int first = row(a);
        int second = row(b);
        return new Pair(Math.min(first, second), Math.max(first, second));
    }

    private int row(JoltBody body) {
        Integer known = rows.get(body);
        if (known != null) {
            return known;
        }
        int row = rowsInUse.nextClearBit(0);
        if (row == size) {
            grow();
        }
        rowsInUse.set(row);
        rows.put(body, row);
        assign(body, row);
        return row;
    }

    private void grow() {
        owner.close();
        size *= 2;
        table = new GroupFilterTable(size);
        owner = table.toRef();
        reasons.keySet().forEach(pair -> table.disableCollision(pair.low(), pair.high()));
        rows.forEach(this::assign);
    }

    private void assign(JoltBody body, int row) {
        try (CollisionGroup group = new CollisionGroup(table, 0, row)) {
            body.body().setCollisionGroup(group);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
