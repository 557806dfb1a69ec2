package whole;

import dev.ballast.mod.Mod;
import dev.ballast.mod.ModContext;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import org.jspecify.annotations.NullMarked;

/** Adds a component for the patch to attach. */
@NullMarked
public final class WholeMod implements Mod {
    @Override
    public void initialise(ModContext context) {
        context.register(ComponentType.of(
                "loot",
                "Loot",
                "What is inside.",
                Property.of("loot", "coins", ValueType.INTEGER, 0).help("How many coins.")));
    }
}
