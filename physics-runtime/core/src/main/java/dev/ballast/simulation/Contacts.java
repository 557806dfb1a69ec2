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

    private static final long NO_SOLVE = 0;

    private final Slots<LiveCollider> colliders;
    private final Events events;
    /** The pairs that had an active side in the last step, or have one now. */
    private final WatchedPairs watched = new WatchedPairs();

    private int solidPairs;

    Contacts(Slots<LiveCollider> colliders, Events events) {
        this.colliders = colliders;
        this.events = events;
    }

    /** Notes that two colliders touch now, and returns the pair. A new one is also put in {@code started}. */
    Touch report(LiveCollider one, LiveCollider other, List<Touch> started) {
        return report(one, other, NO_SOLVE, started);
    }

    /** Does the same for a pair that an engine reports, by its colliders' slots, after a solve. */
    void reportSolved(int one, int other, long solve, List<Touch> started) {
        if (!watched.tryToConfirm(one, other, events.step(), solve)) {
            report(colliders.at(one), colliders.at(other), solve, started);
        }
    }

    boolean wasReportedIn(long solve, Touch touch) {
        return solve != NO_SOLVE && watched.wasReportedIn(solve, touch);
    }

    private Touch report(LiveCollider one, LiveCollider other, long solve, List<Touch> started) {
        Touch touch = Touch.between(one, other);
        if (touch == null) {
            touch = Touch.of(one, other);
            link(touch);
            started.add(touch);
        }
        watched.confirm(touch, events.step(), solve);
        return touch;
    }

    void link(Touch touch) {
        touch.link();
        solidPairs += touch.trigger ? 0 : 1;
    }

    int solidPairs() {
        return solidPairs;
    }

    void announceStart(Touch touch) {
        events.raise(touch.trigger ? Event.Type.TRIGGER_ENTERED : Event.Type.COLLISION_STARTED, touch, touch.contact);
    }

    /** Has the pairs of a body that has become active confirmed from now on. */
    void watch(LiveBody body) {
        body.colliders.forEach(collider -> collider.touches.forEach(watched::add));
    }

    /** Ends the pairs with an active side that this step did not report, and stops watching those with none. */
    void endMissing() {
        long step = events.step();
        watched.forEachMissingFrom(step, touch -> {
            if (touch.a.body.activeInStep != step && touch.b.body.activeInStep != step) {
                watched.remove(touch);
            } else if (!isSettling(touch)) {
                end(touch);
            }
        });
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
                && touch.a.body.linearVelocity().distance(touch.b.body.linearVelocity()) < SETTLING_SPEED;
    }

    private void end(Touch touch) {
        touch.unlink();
        solidPairs -= touch.trigger ? 0 : 1;
        watched.remove(touch);
        events.raise(touch.trigger ? Event.Type.TRIGGER_EXITED : Event.Type.COLLISION_ENDED, touch, null);
    }
}
