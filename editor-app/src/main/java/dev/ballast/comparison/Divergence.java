package dev.ballast.comparison;

import dev.ballast.backend.BackendManifest;

/** Where a comparison first found a body past the tolerance, and on which engine. */
public record Divergence(BodyDifference body, Parting parting, BackendManifest engine) {}
