package dev.ballast.scene;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import java.io.IOException;
import java.util.List;

/** Gives the scenes that instances are made from, by their asset paths. */
@FunctionalInterface
public interface SceneSource {
    /**
     * Returns a scene as its file has it.
     *
     * @throws IOException with a whole sentence for the user, which names the path
     */
    Scene scene(String path) throws IOException;

    /** Runs a generator with the assets that lie beside these scenes. Unless this is overridden there are none, so that a ragdoll gets no bones. */
    default Scene partsOf(Entity owner, Generator generator) throws IOException {
        return generator.generate(owner, Assets.from(AssetSource.none(), List.of()));
    }
}
