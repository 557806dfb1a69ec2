package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.ContactManifold;
import com.github.stephengold.joltjni.ContactSettings;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import java.util.List;

/** Gives each contact the friction and restitution of its two colliders. Jolt alone knows one material a body, and no rules. */
final class MaterialListener extends CustomContactListener {
    private final JoltBodies bodies;

    MaterialListener(JoltBodies bodies) {
        this.bodies = bodies;
    }

    static boolean isNeededBy(BodyDefinition body) {
        List<ColliderDefinition> colliders = body.colliders();
        return colliders.stream()
                .map(ColliderDefinition::material)
                .anyMatch(material -> material.namesRule()
                        || !material.equals(colliders.get(0).material()));
    }

    @Override
    public void onContactAdded(long body1, long body2, long manifoldAddress, long settingsAddress) {
        ContactManifold manifold = new ContactManifold(manifoldAddress);
        Material first = bodies.withEngineId(new Body(body1).getId()).materialAt(manifold.getSubShapeId1());
        Material second = bodies.withEngineId(new Body(body2).getId()).materialAt(manifold.getSubShapeId2());
        ContactSettings settings = new ContactSettings(settingsAddress);
        settings.setCombinedFriction((float) first.frictionAgainst(second));
        settings.setCombinedRestitution((float) first.restitutionAgainst(second));
    }

    @Override
    public void onContactPersisted(long body1, long body2, long manifoldAddress, long settingsAddress) {
        onContactAdded(body1, body2, manifoldAddress, settingsAddress);
    }

    @Override
    public void onContactRemoved(long pair) {}

    @Override
    @SuppressWarnings("EnumOrdinal") // The binding takes the ordinal.
    public int onContactValidate(long body1, long body2, double x, double y, double z, long result) {
        return ValidateResult.AcceptAllContactsForThisBodyPair.ordinal();
    }
}
