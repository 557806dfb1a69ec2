package dev.ballast.benchmarks;

import java.util.List;

/** A scene that any engine can be given. */
record Layout(List<Block> blocks, List<Link> links) {
    Layout(List<Block> blocks) {
        this(blocks, List.of());
    }
}
