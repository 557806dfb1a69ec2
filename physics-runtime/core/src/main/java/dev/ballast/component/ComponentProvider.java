package dev.ballast.component;

import dev.ballast.scene.ComponentType;
import java.util.List;
import java.util.ServiceLoader;

/** Adds components to every project. It is found by {@link ServiceLoader}. */
public interface ComponentProvider {
    /** Returns the components, in the order of files and the inspector. */
    List<ComponentType> components();
}
