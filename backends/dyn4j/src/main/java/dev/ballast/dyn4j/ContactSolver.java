package dev.ballast.dyn4j;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.ContactConstraintSolver;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;

/**
 * Solves each island's contacts, and remembers which they were. dyn4j's solver takes all but those of a body with a
 * locked position, since it knows only of masses that are the same in every direction, and those of a very heavy one.
 */
final class ContactSolver implements ContactConstraintSolver<Dyn4jBody> {
    /** dyn4j solves two points together, and for more kilograms than this may take their determinant for zero. */
    private static final double HEAVIEST_FOR_DYN4J = 1e6;

    private final SequentialImpulses<Dyn4jBody> impulses = new SequentialImpulses<>();
    private final List<ContactConstraint<Dyn4jBody>> solved = new ArrayList<>();
    private final List<ContactConstraint<Dyn4jBody>> free = new ArrayList<>();
    private final List<OwnContact> owned = new ArrayList<>();
    private Map<ContactConstraint<Dyn4jBody>, OwnContact> ownNow = Map.of();
    private Map<ContactConstraint<Dyn4jBody>, OwnContact> ownBefore = Map.of();

    void beginStep() {
        solved.clear();
        ownBefore = ownNow;
        ownNow = new HashMap<>();
    }

    /** Returns the contacts of the bodies that were awake in the last step. */
    List<ContactConstraint<Dyn4jBody>> solved() {
        return solved;
    }

    double impulseOf(ContactConstraint<Dyn4jBody> contact) {
        OwnContact own = ownNow.get(contact);
        return own != null
                ? own.impulse()
                : contact.getContacts().stream()
                        .filter(SolvedContact::isSolved)
                        .mapToDouble(SolvedContact::getNormalImpulse)
                        .sum();
    }

    @Override
    public void initialize(List<ContactConstraint<Dyn4jBody>> contacts, TimeStep step, Settings settings) {
        free.clear();
        owned.clear();
        for (ContactConstraint<Dyn4jBody> contact : contacts) {
            solved.add(contact);
            if (needsOwnSolver(contact.getBody1()) || needsOwnSolver(contact.getBody2())) {
                OwnContact own = new OwnContact(contact, ownBefore.get(contact));
                ownNow.put(contact, own);
                owned.add(own);
            } else {
                free.add(contact);
            }
        }
        impulses.initialize(free, step, settings);
        owned.forEach(OwnContact::warmStart);
    }

    @Override
    public void solveVelocityContraints(List<ContactConstraint<Dyn4jBody>> contacts, TimeStep step, Settings settings) {
        impulses.solveVelocityContraints(free, step, settings);
        owned.forEach(OwnContact::solveVelocity);
    }

    @Override
    public boolean solvePositionContraints(
            List<ContactConstraint<Dyn4jBody>> contacts, TimeStep step, Settings settings) {
        boolean settled = impulses.solvePositionContraints(free, step, settings);
        for (OwnContact contact : owned) {
            settled &= contact.solvePosition(settings);
        }
        return settled;
    }

    private static boolean needsOwnSolver(Dyn4jBody body) {
        return body.lockedPosition().any() || body.getMass().getMass() > HEAVIEST_FOR_DYN4J;
    }
}
