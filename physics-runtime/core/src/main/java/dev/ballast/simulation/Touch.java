package dev.ballast.simulation;

import org.jspecify.annotations.Nullable;

/** Two colliders that touch or overlap. The first is the sensor, or else the one whose entity id sorts first. */
final class Touch {
    static final int UNWATCHED = -1;

    final LiveCollider a;
    final LiveCollider b;
    final boolean trigger;

    /** Its places in the two colliders' lists, so that leaving a floor's long list needs no search. */
    int indexInA;

    int indexInB;

    /** The solve that {@link #contact} is from. */
    long readInSolve;
    /** After a change of engine, the last step in which it may go unreported without ending. */
    long graceUntilStep;

    /** Its place among the {@link WatchedPairs}. */
    int watchIndex = UNWATCHED;

    @Nullable
    Contact contact;

    private Touch(LiveCollider a, LiveCollider b) {
        this.a = a;
        this.b = b;
        trigger = a.plan.isSensor();
    }

    static Touch of(LiveCollider one, LiveCollider other) {
        boolean inOrder = one.plan.isSensor() == other.plan.isSensor()
                ? one.entity.compareTo(other.entity) < 0
                : one.plan.isSensor();
        return inOrder ? new Touch(one, other) : new Touch(other, one);
    }

    LiveCollider other(LiveCollider one) {
        return one == a ? b : a;
    }

    void link() {
        indexInA = a.touches.size();
        a.touches.add(this);
        indexInB = b.touches.size();
        b.touches.add(this);
    }

    void unlink() {

        fillGap(a, indexInA);
        fillGap(b, indexInB);
    }

    static @Nullable Touch between(LiveCollider one, LiveCollider other) {
        LiveCollider fewer = one.touches.size() <= other.touches.size() ? one : other;
        LiveCollider wanted = fewer == one ? other : one;
        for (int i = 0; i < fewer.touches.size(); i++) {
            Touch touch = fewer.touches.get(i);
            if (touch.a == wanted || touch.b == wanted) {
                return touch;
            }
        }
        return null;
    }

    private static void fillGap(LiveCollider collider, int index) {
        Touch last = collider.touches.remove(collider.touches.size() - 1);
        if (index < collider.touches.size()) {
            collider.touches.set(index, last);
            if (last.a == collider) {
                last.indexInA = index;
            } else {
                last.indexInB = index;
            }
        }
    }
}
