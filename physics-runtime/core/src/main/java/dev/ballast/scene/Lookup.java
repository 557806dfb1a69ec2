package dev.ballast.scene;

import dev.ballast.asset.Assets;
import java.io.IOException;

/** Works something out about an entity of an {@linkplain Expansion#scene() expanded} scene, for an editor to offer. */
@FunctionalInterface
public interface Lookup<R> {
    /**
     * Returns the answer for one entity.
     *
     * @throws IOException with a whole sentence for the user, if there is none
     */
    R about(String id, Scene scene, Assets assets) throws IOException;
}
