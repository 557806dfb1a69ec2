package dev.ballast.scene;

import dev.ballast.asset.Assets;
import java.io.IOException;

/** Makes the runtime-only entities that a component stands for, such as the bones of a ragdoll. */
@FunctionalInterface
public interface Generator {
    /**
     * Returns the parts as a scene of their own. They appear below the owner with the ids {@code owner/part}, and
     * references among them are re-pointed to match. The parts must follow from the owner's components and the assets
     * that those name: it is not asked again when the owner is moved or renamed. Once it has read those assets, it should be quick.
     *
     * @throws IOException with a whole sentence for the user, if there can be no parts
     */
    Scene generate(Entity owner, Assets assets) throws IOException;
}
