package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.geometry.Dimension;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Figures of eleven boxes and ten limited joints, which fall into a heap and never sleep. */
final class Ragdolls {
    private static final int FIGURES = 100;
    private static final int LAYERS = 4;
    private static final double SWING = Math.toRadians(40);
    private static final double BEND = Math.toRadians(120);
    private static final double WIDTH = 4;
    private static final double HEIGHT = 3.8;
    private static final double DEPTH = 1.6;

    private final List<Block> blocks = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    private Ragdolls() {}

    static void run(List<Backend> backends, int shrink, PrintStream out) {
        Table table = new Table(out, "Ragdolls", "Bare, ms", "Ballast, ms", "Ratio", "Height, bare", "Height, Ballast");
        for (Backend backend : backends) {
            Layout heap = heap(backend.manifest().dimension(), FIGURES / Math.min(4, shrink));
            // The first round is for the compiler.
            for (boolean counts : shrink == 1 ? List.of(false, true) : List.of(true)) {
                try (Runner bare = Runner.bare(backend, heap, 1);
                        Runner ballast = new ThroughBallast(backend, heap, 1)) {
                    double start = bare.meanHeight();
                    List<Lap> laps = Race.run(Piles.STEPS, bare, ballast);
                    if (counts) {
                        table.row(
                                backend.manifest().displayName(),
                                "%.1f | %.1f | %.2f | %.2f | %.2f",
                                laps.get(0).meanMillis(),
                                laps.get(1).meanMillis(),
                                laps.get(1).meanMillis() / laps.get(0).meanMillis(),
                                bare.meanHeight(),
                                ballast.meanHeight());
                    }
                    // No two heaps of figures fall alike, so what is compared is how far they fell.
                    Table.check(
                            Math.abs((start - ballast.meanHeight()) / (start - bare.meanHeight()) - 1) < 0.15,
                            "The two heaps did not fall equally far.");
                }
            }
        }
    }

    private static Layout heap(Dimension world, int figures) {
        boolean flat = world == Dimension.TWO_D;
        int deep = flat ? 1 : (int) Math.sqrt((double) figures / LAYERS);
        int across = figures / LAYERS / deep;
        Ragdolls scene = new Ragdolls();
        scene.blocks.add(Block.fixed(0, -1, 0, 400, 2, 400));
        Random random = new Random(1);
        for (int i = 0; i < figures; i++) {
            int row = i / across % deep;
            int layer = i / (across * deep);
            scene.addFigure(
                    new Vector3d(
                            WIDTH * (i % across) + random.nextDouble(-0.1, 0.1),
                            0.1 + HEIGHT * layer,
                            flat ? 0 : DEPTH * row + random.nextDouble(-0.3, 0.3)),
                    random.nextDouble(-1, 1));
        }
        return new Layout(scene.blocks, scene.links);
    }

    private void addFigure(Vector3dc feet, double lean) {
        int pelvis = blocks.size();
        blocks.add(new Block(
                feet.add(0.05 * lean, 1.9, 0.05 * lean * Math.signum(feet.z()), new Vector3d()),
                new Vector3d(0.7, 0.4, 0.4),
                Block.Role.AWAKE,
                0));
        int chest = limb(pelvis, feet.add(0, 2.1, 0, new Vector3d()), 0, 0.8, 0.7, 0);
        limb(chest, feet.add(0.1 * lean, 2.95, 0, new Vector3d()), 0, 0.45, 0.4, 0);
        for (int side : List.of(-1, 1)) {
            int arm = limb(chest, feet.add(0.4 * side, 2.75, 0, new Vector3d()), 0.6 * side, 0, 0.25, 0);
            limb(arm, feet.add(side, 2.75, 0, new Vector3d()), 0.6 * side, 0, 0.2, side);
            int thigh = limb(pelvis, feet.add(0.2 * side, 1.7, 0, new Vector3d()), 0, -0.85, 0.3, 0);
            limb(thigh, feet.add(0.2 * side, 0.85, 0, new Vector3d()), 0, -0.85, 0.25, -side);
        }
    }

    /** Adds a box that reaches from an anchor along X or Y. It bends one way about Z, or with 0 swings every way. */
    private int limb(int parent, Vector3dc anchor, double x, double y, double thickness, int bend) {
        blocks.add(new Block(
                anchor.add(x / 2, y / 2, 0, new Vector3d()),
                new Vector3d(
                        x == 0 ? thickness : Math.abs(x), y == 0 ? thickness : Math.abs(y), Math.min(0.4, thickness)),
                Block.Role.AWAKE,
                0));
        links.add(new Link(
                parent,
                blocks.size() - 1,
                anchor,
                new Vector3d(x, y, 0).normalize(),
                bend == 0,
                bend == 0 ? -SWING : Math.min(0, bend * BEND),
                bend == 0 ? SWING : Math.max(0, bend * BEND)));
        return blocks.size() - 1;
    }
}
