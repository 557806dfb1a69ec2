package dev.ballast.editor.fit;

import dev.ballast.scene.Component;
import java.util.List;

/**
 * The colliders that were found for one model.
 *
 * @param forms one collider, or several convex pieces, each with only the keys of its {@link ColliderForm}
 */
record Fit(FitTarget target, List<Component> forms, FitError error) {}
