package dev.ballast.ragdoll.internal;

import dev.ballast.component.ComponentProvider;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Profiles;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.scene.ComponentType;
import java.util.List;

/** Makes the components of ragdolls known to every project. */
public final class RagdollComponents implements ComponentProvider {
    @Override
    public List<ComponentType> components() {
        return List.of(Ragdoll.COMPONENT, Animation.COMPONENT, Bone.COMPONENT, Muscle.COMPONENT, Profiles.COMPONENT);
    }
}
