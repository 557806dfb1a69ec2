package dev.ballast.bullet;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The bodies of a world, and which of them move. Bullet lists no awake bodies and announces no waking. While sleepers are
 * few, each is asked after a step. When they are many, only the suspects are: those in a contact that Bullet worked on,
 * what those touch or are joined to, and a few more in turn.
 */
final class BulletBodies {
    private static final int SLEEPERS_ASKED_IN_TURN = 8;
    private static final int FEW_SLEEPERS = 64;
    private static final int SLEEPERS_ASKED_FOR_EACH_AWAKE = 16;

    private final List<@Nullable BulletBody> byId = new ArrayList<>();
    private final Map<Integer, BulletBody> byCollider = new HashMap<>();
    private final BitSet awake = new BitSet();
    private final BitSet asleep = new BitSet();
    /** Those that were awake at some time in the last step. */
    private final BitSet stepped = new BitSet();

    private final BitSet unreported = new BitSet();
    private final Deque<BulletBody> suspects = new ArrayDeque<>();
    private final Vector3d gravity = new Vector3d();
    private final Vector3f vector = new Vector3f();
    private final Quaternion turn = new Quaternion();
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private int lastAsked;

    BulletBody get(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    BulletBody withCollider(int collider) {
        return Objects.requireNonNull(byCollider.get(collider));
    }

    void add(BulletBody body) {
        while (byId.size() <= body.id()) {
            byId.add(null);
        }
        byId.set(body.id(), body);
        body.definition().colliders().forEach(collider -> byCollider.put(collider.id(), body));
    }

    void remove(BulletBody body) {
        byId.set(body.id(), null);
        body.definition().colliders().forEach(collider -> byCollider.remove(collider.id()));
        List.of(awake, asleep, stepped, unreported).forEach(set -> set.clear(body.id()));
    }

    void setGravity(Vector3dc newGravity) {
        gravity.set(newGravity);
        forEachIn(awake, this::weigh);
        forEachIn(asleep, this::weigh);
    }

    /** Takes note of a body whose state was set. */
    void stateChanged(BulletBody body, boolean reportedAsleep) {
        boolean isAwake = body.isAwake();
        awake.set(body.id(), isAwake);
        asleep.set(body.id(), !isAwake && body.definition().type() == BodyType.DYNAMIC);
        unreported.set(body.id(), isAwake || !reportedAsleep);
        if (isAwake) {
            weigh(body);
        } else if (asleep.get(body.id())) {
            // Bullet wakes whatever an awake body comes near. One that touches nothing would fall unnoticed.
            body.mainPiece().setGravity(Vector3f.ZERO);
        }
    }

    private void weigh(BulletBody body) {
        if (body.definition().type() == BodyType.DYNAMIC) {
            body.mainPiece().setGravity(BulletMath.vector(gravity).multLocal((float)
                    body.definition().gravityScale()));
        }
    }

    /** Tells whether {@link #suspect} must hear of the next substep's contacts. */
    boolean needsSuspects() {
        return asleep.cardinality() > FEW_SLEEPERS + SLEEPERS_ASKED_FOR_EACH_AWAKE * awake.cardinality();
    }

    void suspect(BulletBody body) {
        if (asleep.get(body.id())) {
            suspects.add(body);
        }
    }

    void beginStep() {
        stepped.clear();
    }

    /** Finds those that woke in a substep, and reads all that it may have moved. */
    void afterSubstep() {
        if (needsSuspects()) {
            forEachIn(awake, this::suspectNeighbours);
            for (int i = 0; i < SLEEPERS_ASKED_IN_TURN; i++) {
                int next = asleep.nextSetBit(lastAsked + 1);
                lastAsked = next >= 0 ? next : asleep.nextSetBit(0);
                suspect(get(lastAsked));
            }
        } else {
            forEachIn(asleep, suspects::add);
        }
        while (!suspects.isEmpty()) {
            BulletBody body = suspects.remove();
            if (asleep.get(body.id()) && body.isAwake()) {
                stateChanged(body, false);
                suspectNeighbours(body);
            }
        }
        stepped.or(awake);
        unreported.or(awake);
        forEachIn(awake, body -> {
            body.read(vector, turn);
            if (!body.isAwake()) {
                awake.clear(body.id());
                asleep.set(body.id());
            }
        });
    }

    private void suspectNeighbours(BulletBody body) {
        for (Manifold manifold : body.manifolds()) {
            suspect(manifold.other(body));
        }
        for (BulletJoint joint : body.joints()) {
            joint.forEachBody(this::suspect);
        }
    }

    void forEachAwake(Consumer<BulletBody> action) {
        forEachIn(awake, action);
    }

    void forEachStepped(Consumer<BulletBody> action) {
        forEachIn(stepped, action);
    }

    /** Returns the live set of the ids of those that were awake at some time in the last step. */
    BitSet stepped() {
        return stepped;
    }

    boolean wasStepped(BulletBody body) {
        return stepped.get(body.id());
    }

    /** Tells whether the world can go on. A body that has gone non-finite must first be reported, and put back. */
    boolean areFinite() {
        return stepped.stream().mapToObj(this::get).allMatch(BulletBody::isFinite);
    }

    /** Returns the greatest spin of any body, in rad/s. */
    double fastestSpin() {
        double squared = 0;
        for (int id = awake.nextSetBit(0); id >= 0; id = awake.nextSetBit(id + 1)) {
            squared = Math.max(squared, get(id).angularVelocity().lengthSquared());
        }
        return Math.sqrt(squared);
    }

    void readMotion(World.MotionSink sink) {
        forEachIn(unreported, body -> body.report(sink, !awake.get(body.id()), position, rotation));
        unreported.and(awake);
    }

    private void forEachIn(BitSet ids, Consumer<BulletBody> action) {
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            action.accept(get(id));
        }
    }
}
