package dev.ballast.comparison.report;

import dev.ballast.backend.BackendManifest;
import dev.ballast.comparison.Comparison;
import java.util.List;

/** Gives each engine one colour, for its ghost and for its lines in plots. */
public final class EngineColors {
    private static final int REFERENCE = 0x3b8eea;
    private static final List<Integer> RIVALS = List.of(0xf2762e, 0xd65ad1, 0x22b08a, 0xc9a400, 0x8f73f0, 0xe5506b);

    private EngineColors() {}

    public static int rgbOf(BackendManifest engine, Comparison comparison) {
        int index = comparison.rivals().stream()
                .map(rival -> rival.engine().id())
                .toList()
                .indexOf(engine.id());
        return index < 0 ? REFERENCE : RIVALS.get(index % RIVALS.size());
    }
}
