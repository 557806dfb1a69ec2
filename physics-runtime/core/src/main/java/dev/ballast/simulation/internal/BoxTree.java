package dev.ballast.simulation.internal;

import dev.ballast.geometry.Bounds;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A search tree over numbered boxes. Boxes may move, which loosens the tree but keeps it right. */
public final class BoxTree {
    /** Six numbers for each node: the least corner, then the greatest. A node's first child follows it. */
    private final double[] boxes;
    /** For a branch its second child; for a leaf the complement of its item. */
    private final int[] links;

    private final int[] parents;
    private final int[] leaves;
    private int nodes;

    public BoxTree(int count, IntFunction<Bounds> boundsOfItem) {
        boxes = new double[6 * Math.max(0, 2 * count - 1)];
        links = new int[boxes.length / 6];
        parents = new int[links.length];
        leaves = new int[count];
        double[] items = new double[6 * count];
        for (int item = 0; item < count; item++) {
            put(boundsOfItem.apply(item), items, item);
        }
        if (count > 0) {
            build(items, IntStream.range(0, count).toArray(), 0, count, -1);
        }
    }

    public void move(int item, Bounds bounds) {
        put(bounds, boxes, leaves[item]);
        for (int node = parents[leaves[item]]; node >= 0; node = parents[node]) {
            enclose(node);
        }
    }

    /** Visits the items that a probe may meet. */
    public void search(Probe probe, IntConsumer visitor) {
        if (nodes > 0) {
            search(0, probe, visitor);
        }
    }

    private void search(int node, Probe probe, IntConsumer visitor) {
        if (!probe.meets(boxes, 6 * node)) {
            return;
        }
        if (links[node] < 0) {
            visitor.accept(~links[node]);
        } else {
            search(node + 1, probe, visitor);
            search(links[node], probe, visitor);
        }
    }

    private int build(double[] items, int[] order, int from, int to, int parent) {
        int node = nodes++;
        parents[node] = parent;
        if (to - from == 1) {
            links[node] = ~order[from];
            leaves[order[from]] = node;
            System.arraycopy(items, 6 * order[from], boxes, 6 * node, 6);
            return node;
        }
        int middle = split(items, order, from, to);
        build(items, order, from, middle, node);
        links[node] = build(items, order, middle, to, node);
        enclose(node);
        return node;
    }

    /** Parts the items across their widest spread, leaving neither side so small that the tree grows deep. */
    private static int split(double[] items, int[] order, int from, int to) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d sum = new Vector3d();
        Vector3d point = new Vector3d();
        for (int i = from; i < to; i++) {
            point.set(centre(items, order[i], 0), centre(items, order[i], 1), centre(items, order[i], 2));
            low.min(point);
            high.max(point);
            sum.add(point);
        }
        int axis = high.sub(low).maxComponent();
        double mean = sum.get(axis) / (to - from);
        int middle = from;
        for (int i = from; i < to; i++) {
            if (centre(items, order[i], axis) < mean) {
                int item = order[i];
                order[i] = order[middle];
                order[middle++] = item;
            }
        }
        int fewest = Math.max(1, (to - from) / 8);
        return Math.max(from + fewest, Math.min(to - fewest, middle));
    }

    private static double centre(double[] items, int item, int axis) {
        return (items[6 * item + axis] + items[6 * item + 3 + axis]) / 2;
    }

    private void enclose(int node) {
        int first = 6 * (node + 1);
        int second = 6 * links[node];
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[first + axis], boxes[second + axis]);
            boxes[6 * node + 3 + axis] = Math.max(boxes[first + 3 + axis], boxes[second + 3 + axis]);
        }
    }

    private static void put(Bounds bounds, double[] into, int index) {
        for (int axis = 0; axis < 3; axis++) {
            into[6 * index + axis] = bounds.min().get(axis);
            into[6 * index + 3 + axis] = bounds.max().get(axis);
        }
    }
}
