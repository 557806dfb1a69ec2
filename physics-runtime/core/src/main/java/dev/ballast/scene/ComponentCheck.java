package dev.ballast.scene;

import dev.ballast.asset.Assets;
import java.util.List;

/** Finds what is wrong with a component beyond the types and ranges of its values. */
@FunctionalInterface
public interface ComponentCheck {
    /** Returns the problems of an entity that has the component. They must follow from its components and the assets that those name. */
    List<Problem> problemsOf(Entity entity, Assets assets);
}
