package dev.ballast.benchmarks;

import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The scenes, as boxes that any engine can be given. */
final class Layouts {
    static final int SLIDERS = 10;

    private static final double PITCH = 1.1;

    private Layouts() {}

    /** Returns boxes that fall from a loose, jittered grid into a pen, and never sleep. */
    static Layout pile(Dimension dimension, int boxes) {
        boolean flat = dimension == Dimension.TWO_D;
        int across = (int) Math.ceil(flat ? Math.sqrt(2.0 * boxes) : Math.cbrt(1.6 * boxes));
        int deep = flat ? 1 : across;
        double half = across * PITCH / 2 + 0.2;
        List<Block> blocks = new ArrayList<>(List.of(Block.fixed(0, -1, 0, 4 * half, 2, 4 * half)));
        for (int side : List.of(-1, 1)) {
            blocks.add(Block.fixed(side * (half + 1), 2 * half, 0, 2, 4 * half, 2 * half));
            if (!flat) {
                blocks.add(Block.fixed(0, 2 * half, side * (half + 1), 2 * half, 4 * half, 2));
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < boxes; i++) {
            int layer = i / (across * deep);
            int row = i / across % deep;
            double x = (i % across - (across - 1) / 2.0) * PITCH + random.nextDouble(-0.04, 0.04);
            double z = flat ? 0 : (row - (deep - 1) / 2.0) * PITCH + random.nextDouble(-0.04, 0.04);
            blocks.add(Block.unit(x, 0.55 + layer * 1.05, z, Block.Role.AWAKE, 0));
        }
        return new Layout(blocks);
    }

    /** Returns boxes in stacks of three, in rows on a floor, which may sleep. */
    static Layout heaps(Dimension dimension, int boxes) {
        int perRow = dimension == Dimension.TWO_D ? boxes : 12;
        List<Block> blocks = new ArrayList<>(List.of(Block.fixed(0, -1, 0, 1000, 2, 100)));
        for (int i = 0; i < boxes; i++) {
            int stack = i / 3;
            int row = stack / perRow;
            blocks.add(Block.unit(2 * (stack % perRow), 0.5 + i % 3, 2 * row, Block.Role.RESTING, 0));
        }
        return new Layout(blocks);
    }

    /** Returns boxes that rest apart on shelves, and ten more that slide along the floor beneath. */
    static Layout sleepers(Dimension dimension, int boxes) {
        int perShelf = 100;
        List<Block> blocks = new ArrayList<>(List.of(Block.fixed(0, -1, 0, 400, 2, 400)));
        for (int i = 0; i < boxes; i++) {
            int shelf = i / perShelf;
            double y = dimension == Dimension.TWO_D ? 4 + 3 * shelf : 4;
            double z = dimension == Dimension.TWO_D ? 0 : 3 * shelf - 150;
            if (i % perShelf == 0) {
                blocks.add(Block.fixed(0, y - 0.5, z, 2 * perShelf + 2, 1, 2));
            }
            blocks.add(Block.unit(2 * (i % perShelf) - perShelf, y + 0.5, z, Block.Role.RESTING, 0));
        }
        IntStream.range(0, SLIDERS).forEach(i -> blocks.add(Block.unit(3 * i - 100, 0.5, 0, Block.Role.AWAKE, 1)));
        return new Layout(blocks);
    }
}
