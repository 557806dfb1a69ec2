package dev.ballast.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.Backend;
import org.assertj.core.data.Offset;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;

/** A group of the contract's cases. Unless one says otherwise: g = 9.81, 60 Hz, unit boxes of 1 kg, floor top at y = 0. */
abstract class Cases {
    static final double G = 9.81;
    static final double STEP = 1.0 / 60;
    static final Offset<Double> POSITION = within(0.03);
    static final Offset<Double> DEGREES = within(2.0);

    final Backend backend;
    final Bench bench;

    Cases(Backend backend) {
        this.backend = backend;
        this.bench = new Bench(backend);
    }

    @AfterEach
    void closeBench() {
        bench.close();
    }

    static void assertNear(Vector3dc actual, double x, double y, double z) {
        assertThat(actual.distance(x, y, z))
                .as("the distance from %s to (%s, %s, %s)", actual, x, y, z)
                .isLessThanOrEqualTo(POSITION.value);
    }
}
