package dev.ballast.comparison;

import dev.ballast.backend.BackendManifest;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/**
 * What is known of one engine alone.
 *
 * @param limits what it cannot honour in this scene, and what it warned of as it ran
 * @param paths for the bodies that differ most, the position at each of the world's times; not a number while there was none
 */
public record EngineRun(
        BackendManifest engine, StepTimes stepTimes, List<Problem> limits, Map<String, List<Vector3dc>> paths) {}
