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
 * locked position, since it knows only of masses that are the same in every direction.
 */
final class ContactSolver implements ContactConstraintSolver<Dyn4jBody> {
    private final SequentialImpulses<Dyn4jBody> impulses = new SequentialImpulses<>();
    private final List<ContactConstraint<Dyn4jBody>> solved = new ArrayList<>();
    private final List<ContactConstraint<Dyn4jBody>> free = new ArrayList<>();
    private final List<LockedContact> locked = new ArrayList<>();
    private Map<ContactConstraint<Dyn4jBody>, LockedContact> lockedNow = Map.of();
    private Map<ContactConstraint<Dyn4jBody>, LockedContact> lockedBefore = Map.of();

    void beginStep() {
        solved.clear();
        lockedBefore = lockedNow;
        lockedNow = new HashMap<>();
    }

    /** Returns the contacts of the bodies that were awake in the last step. */
    List<ContactConstraint<Dyn4jBody>> solved() {
        return solved;
    }

    double impulseOf(ContactConstraint<Dyn4jBody> contact) {
        LockedContact own = lockedNow.get(contact);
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
        locked.clear();
        for (ContactConstraint<Dyn4jBody> contact : contacts) {
            solved.add(contact);
            if (contact.getBody1().lockedPosition().any()
                    || contact.getBody2().lockedPosition().any()) {
                LockedContact own = new LockedContact(contact, lockedBefore.get(contact));
                lockedNow.put(contact, own);
                locked.add(own);
            } else {
                free.add(contact);
            }
        }
        impulses.initialize(free, step, settings);
        locked.forEach(LockedContact::warmStart);
    }

    @Override
    public void solveVelocityContraints(List<ContactConstraint<Dyn4jBody>> contacts, TimeStep step, Settings settings) {
        impulses.solveVelocityContraints(free, step, settings);
        locked.forEach(LockedContact::solveVelocity);
    }

    @Override
    public boolean solvePositionContraints(
            List<ContactConstraint<Dyn4jBody>> contacts, TimeStep step, Settings settings) {
        boolean settled = impulses.solvePositionContraints(free, step, settings);
        for (LockedContact contact : locked) {
            settled &= contact.solvePosition(settings);
        }
        return settled;
    }
}
