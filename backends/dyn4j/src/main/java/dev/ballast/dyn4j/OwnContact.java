package dev.ballast.dyn4j;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Interval;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One step's contact that dyn4j cannot solve: of a body that cannot move along X or Y, or of a very heavy one. */
final class OwnContact {
    /** As in dyn4j's own solver, an overlap of up to this many tolerances lets bodies sleep. */
    private static final int SETTLED_TOLERANCES = 3;

    private final ContactConstraint<Dyn4jBody> contact;
    private final BodyPair pair;
    private final List<Spot> spots = new ArrayList<>(2);

    /** A point of the contact, in each body's space. */
    private record Spot(Vector2 on1, Vector2 on2, double depth, Row push, Row grip) {}

    OwnContact(ContactConstraint<Dyn4jBody> contact, @Nullable OwnContact before) {
        this.contact = contact;
        // The normal points at dyn4j's first body, and a row pushes its second one forwards.
        pair = new BodyPair(contact.getBody2(), contact.getBody1());
        pair.readVelocities();
        for (SolvedContact found : contact.getContacts()) {
            Vector2 point = found.getPoint();
            Spot spot = new Spot(
                    pair.first().getLocalPoint(point),
                    pair.second().getLocalPoint(point),
                    found.getDepth(),
                    new Row(pair),
                    new Row(pair));
            spot.push().aimAlong(contact.getNormal(), point, 0);
            spot.grip().aimAlong(contact.getTangent(), point, 0);
            double approach = -spot.push().speed();
            spot.push().seek(approach > contact.getRestitutionVelocity() ? contact.getRestitution() * approach : 0, 0);
            spot.push().bound(0, Double.POSITIVE_INFINITY);
            if (before != null && before.spots.size() == contact.getContacts().size()) {
                spot.push().takeImpulseOf(before.spots.get(spots.size()).push());
                spot.grip().takeImpulseOf(before.spots.get(spots.size()).grip());
            }
            spots.add(spot);
        }
    }

    double impulse() {
        return spots.stream().mapToDouble(spot -> spot.push().impulse()).sum();
    }

    void warmStart() {
        pair.readVelocities();
        for (Spot spot : spots) {
            spot.push().warmStart();
            spot.grip().warmStart();
        }
        pair.writeVelocities();
    }

    void solveVelocity() {
        pair.readVelocities();
        for (Spot spot : spots) {
            double most = contact.getFriction() * spot.push().impulse();
            spot.grip().bound(-most, most);
            spot.grip().solve();
            spot.push().solve();
        }
        pair.writeVelocities();
    }

    /** Undoes a part of the overlap, and tells whether little was left of it. */
    boolean solvePosition(Settings settings) {
        boolean settled = true;
        for (Spot spot : spots) {
            Vector2 point = pair.second().getWorldPoint(spot.on2());
            double depth = spot.depth()
                    - pair.first().getWorldPoint(spot.on1()).to(point).dot(contact.getNormal());
            double excess =
                    Interval.clamp(depth - settings.getLinearTolerance(), 0, settings.getMaximumLinearCorrection());
            Row row = new Row(pair);
            row.aimAlong(contact.getNormal(), point, -settings.getBaumgarte() * excess);
            pair.correct(List.of(row));
            settled &= row.isStuck() || depth <= SETTLED_TOLERANCES * settings.getLinearTolerance();
        }
        return settled;
    }
}
