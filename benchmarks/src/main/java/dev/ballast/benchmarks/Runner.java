package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.WorldSettings;
import java.util.Map;

/** A scene that can be stepped at 60 Hz, by an engine alone or through the runtime. */
interface Runner extends AutoCloseable {
    float STEP = 1 / 60f;
    float GRAVITY = -9.81f;

    /** Returns an engine driven directly, with the settings that its backend gives it. */
    static Runner bare(Backend backend, Layout layout, int threads) {
        // Making a world is what loads an engine's native library.
        backend.createWorld(WorldSettings.of(STEP, 1, Map.of())).close();
        return bareAgain(backend, layout, threads);
    }

    /** Does the same for an engine that is loaded. */
    static Runner bareAgain(Backend backend, Layout layout, int threads) {
        return switch (backend.manifest().id()) {
            case "jolt" -> new BareJolt(layout, threads);
            case "bullet" -> new BareBullet(layout);
            case "box2d" -> new BareBox2d(layout);
            case "dyn4j" -> new BareDyn4j(layout);
            default -> throw new IllegalArgumentException("No benchmark drives " + backend.manifest() + " directly.");
        };
    }

    void step();

    /** Returns the mean height of the moving boxes, which shows whether two runners did the same work. */
    double meanHeight();

    int awakeBodies();

    default void checkSameHeightAs(Runner other) {
        Table.check(
                Math.abs(meanHeight() / other.meanHeight() - 1) < 0.05,
                "The two runs ended at different heights, so they did not do the same work.");
    }

    @Override
    void close();
}
