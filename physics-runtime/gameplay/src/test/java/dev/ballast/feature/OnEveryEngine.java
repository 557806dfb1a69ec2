package dev.ballast.feature;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a test on each engine of both worlds, whose id it takes. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@ValueSource(strings = {"jolt", "bullet", "box2d", "dyn4j"})
public @interface OnEveryEngine {}
