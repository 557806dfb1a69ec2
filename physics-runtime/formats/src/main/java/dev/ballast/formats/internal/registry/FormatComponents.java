package dev.ballast.formats.internal.registry;

import dev.ballast.component.ComponentProvider;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.scene.ComponentType;
import java.util.List;

/** Declares the component that marks an import. */
public final class FormatComponents implements ComponentProvider {
    @Override
    public List<ComponentType> components() {
        return List.of(Imported.COMPONENT);
    }
}
