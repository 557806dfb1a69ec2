package dev.ballast.simulation;

import java.util.List;

/**
 * Keeps which colliders touch, and derives starts and ends from it. Engines report only pairs with a side awake, so a
 * pair ends only when it is missing while a side is active, and a step costs nothing for those that sleep.
 */
final class Contacts {
    /** Engines rest bodies at slightly different gaps, and settling from one to another takes a few steps. */
    private static final int GRACE_STEPS = 20;

    private static final double SETTLING_SPEED = 0.7;

    private final Events events;

    Contacts(Events events) {
        this.events = events;
    }

    /** Notes that two colliders touch now, and returns the pair. A new one is also put in {@code started}. */
    Touch report(LiveCollider one, LiveCollider other, List<Touch> started) {
        Touch touch = Touch.between(one, other);
        if (touch == null) {
            touch = Touch.of(one, other);
            touch.link();
            started.add(touch);
        }
        touch.seenInStep = events.step();
        return touch;
    }

    void announceStart(Touch touch) {
        events.raise(
                touch.trigger ? Event.Type.TRIGGER_ENTERED : Event.Type.COLLISION_STARTED,
                touch.a.entity,
                touch.b.entity,
                touch.contact);
    }

    /** Ends the pairs of an active body that this step did not report. */
    void endMissing(LiveBody body) {
        for (int c = 0; c < body.colliders.size(); c++) {
            List<Touch> touches = body.colliders.get(c).touches;
            for (int i = touches.size() - 1; i >= 0; i--) {
                Touch touch = touches.get(i);
                if (touch.seenInStep != events.step() && !isSettling(touch)) {
                    end(touch);
                }
            }
        }
    }

    void endAll(LiveCollider collider) {
        while (!collider.touches.isEmpty()) {
            end(collider.touches.get(collider.touches.size() - 1));
        }
    }

    /** Lets a body's resting pairs outlast a change of engine. */
    void allowToSettle(LiveBody body) {
        for (LiveCollider collider : body.colliders) {
            collider.touches.forEach(touch -> touch.graceUntilStep = events.step() + GRACE_STEPS);
        }
    }

    private boolean isSettling(Touch touch) {
        return !touch.trigger
                && events.step() <= touch.graceUntilStep
                && touch.a.body.linearVelocity.distance(touch.b.body.linearVelocity) < SETTLING_SPEED;
    }

    private void end(Touch touch) {
        touch.unlink();
        events.raise(
                touch.trigger ? Event.Type.TRIGGER_EXITED : Event.Type.COLLISION_ENDED,
                touch.a.entity,
                touch.b.entity,
                null);
    }
}
