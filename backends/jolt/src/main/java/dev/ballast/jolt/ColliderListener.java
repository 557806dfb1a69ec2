package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.ContactManifold;
import com.github.stephengold.joltjni.ContactSettings;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import dev.ballast.backend.Material;

/**
 * Filters contacts and gives them materials collider by collider, where Jolt knows only bodies and no combine rules. It
 * leaves all other contacts as they are, so its mere presence changes no result.
 */
final class ColliderListener extends CustomContactListener {
    private final JoltBodies bodies;
    private final IgnoredColliders ignored;

    ColliderListener(JoltBodies bodies, IgnoredColliders ignored) {
        this.bodies = bodies;
        this.ignored = ignored;
    }

    @Override
    public void onContactAdded(long body1, long body2, long manifoldAddress, long settingsAddress) {
        JoltBody a = bodyAt(body1);
        JoltBody b = bodyAt(body2);
        if (a.hasSpecialMaterials() || b.hasSpecialMaterials()) {
            ContactManifold manifold = new ContactManifold(manifoldAddress);
            Material first = a.partAt(manifold.getSubShapeId1()).material();
            Material second = b.partAt(manifold.getSubShapeId2()).material();
            ContactSettings settings = new ContactSettings(settingsAddress);
            settings.setCombinedFriction((float) first.frictionAgainst(second));
            settings.setCombinedRestitution((float) first.restitutionAgainst(second));
        }
    }

    @Override
    public void onContactPersisted(long body1, long body2, long manifoldAddress, long settingsAddress) {
        onContactAdded(body1, body2, manifoldAddress, settingsAddress);
    }

    @Override
    public void onContactRemoved(long pair) {}

    @Override
    @SuppressWarnings("EnumOrdinal") // The binding takes the ordinal.
    public int onContactValidate(long body1, long body2, double x, double y, double z, long resultAddress) {
        CollideShapeResult result = new CollideShapeResult(resultAddress);
        JoltBody a = bodyAt(body1);
        JoltBody b = bodyAt(body2);
        if (!ignored.mayTouch(a, result.getSubShapeId1(), b, result.getSubShapeId2())) {
            return ValidateResult.RejectContact.ordinal();
        }
        boolean onlyPair = a.colliderCount() == 1 && b.colliderCount() == 1;
        return (onlyPair ? ValidateResult.AcceptAllContactsForThisBodyPair : ValidateResult.AcceptContact).ordinal();
    }

    private JoltBody bodyAt(long address) {
        return bodies.withEngineId(new Body(address).getId());
    }
}
