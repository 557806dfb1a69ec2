package dev.ballast.simulation;

import java.util.ArrayList;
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
    /** The pairs that had an active side in the last step, or have one now. */
    private final List<Touch> watched = new ArrayList<>();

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
        watch(touch);
        return touch;
    }

    void announceStart(Touch touch) {
        events.raise(
                touch.trigger ? Event.Type.TRIGGER_ENTERED : Event.Type.COLLISION_STARTED,
                touch.a.entity,
                touch.b.entity,
                touch.contact);
    }

    /** Has the pairs of a body that has become active confirmed from now on. */
    void watch(LiveBody body) {
        body.colliders.forEach(collider -> collider.touches.forEach(this::watch));
    }

    /** Ends the pairs with an active side that this step did not report, and stops watching those with none. */
    void endMissing() {
        long step = events.step();
        int kept = 0;
        for (int i = 0; i < watched.size(); i++) {
            Touch touch = watched.get(i);
            if (touch.seenInStep != step && !touch.ended) {
                touch.watched = touch.a.body.activeInStep == step || touch.b.body.activeInStep == step;
                if (touch.watched && !isSettling(touch)) {
                    end(touch);
                }
            }
            if (touch.watched && !touch.ended) {
                watched.set(kept++, touch);
            }
        }
        watched.subList(kept, watched.size()).clear();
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

    private void watch(Touch touch) {
        if (!touch.watched) {
            touch.watched = true;
            watched.add(touch);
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
