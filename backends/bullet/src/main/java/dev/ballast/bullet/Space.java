package dev.ballast.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.StepFlag;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.joints.PhysicsJoint;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Bullet's world, and what it calls back during a step. */
final class Space extends PhysicsSpace {
    private static final int USUAL_CALLBACKS = StepFlag.contactStarted | StepFlag.contactEnded;

    /** Each step sets Bullet's callbacks for the whole process, so only steps that want the usual ones can run together. */
    private static final ReadWriteLock CALLBACKS = new ReentrantReadWriteLock();

    private final BulletBodies bodies;
    private final BulletContacts contacts;
    private final ColliderFilter filter;

    Space(Tuning tuning, BulletBodies bodies, BulletContacts contacts, ColliderFilter filter) {
        super(BroadphaseType.DBVT);
        this.bodies = bodies;
        this.contacts = contacts;
        this.filter = filter;
        // The binding would keep this world alive for as long as the thread that made it.
        setLocalThreadPhysicsSpace(null);
        setForceUpdateAllAabbs(false);

        getSolverInfo().setJointErp(Link.CORRECTION);
        // Deeper overlaps are undone without adding speed, which would make bounces too high.
        getSolverInfo().setSplitImpulseThreshold(-0.005f);
    }

    /** Advances by one solver step, with or without {@link NewContacts} having a say. */
    void advance(double seconds, boolean adjustContacts) {
        int callbacks = USUAL_CALLBACKS
                | (adjustContacts ? StepFlag.contactConceived : 0)
                | (bodies.needsSuspects() ? StepFlag.contactProcessed : 0);
        Lock lock = callbacks == USUAL_CALLBACKS ? CALLBACKS.readLock() : CALLBACKS.writeLock();
        lock.lock();
        try {
            update((float) seconds, 0, callbacks);
        } finally {
            lock.unlock();
        }
    }

    /** The binding warns of any thread but the one that made the world, though each callback finds its own. */
    @Override
    public long jniEnvId() {
        return NativeLibrary.jniEnvId();
    }

    @Override
    public boolean onContactConceived(long point, long manifold, PhysicsCollisionObject a, PhysicsCollisionObject b) {
        return NewContacts.adjust(point, manifold, (Piece) a, (Piece) b, filter);
    }

    @Override
    public boolean needsCollision(PhysicsCollisionObject a, PhysicsCollisionObject b) {
        return filter.allowsAny((Piece) a, (Piece) b);
    }

    @Override
    public void onContactStarted(long manifold) {
        contacts.started(manifold);
    }

    @Override
    public void onContactProcessed(PhysicsCollisionObject a, PhysicsCollisionObject b, long point) {
        bodies.suspect(((Piece) a).body());
        bodies.suspect(((Piece) b).body());
    }

    @Override
    public void onContactEnded(long manifold) {
        contacts.ended(manifold);
    }

    void enter(BulletBody body) {
        body.pieces().forEach(this::addCollisionObject);
    }

    void leave(BulletBody body) {
        body.pieces().forEach(this::removeCollisionObject);
        contacts.forget(body);
    }

    /** Frees the world with its bodies and constraints. */
    void free() {
        List<PhysicsJoint> constraints = List.copyOf(getJointList());
        List<PhysicsRigidBody> pieces = List.copyOf(getRigidBodyList());
        destroy();
        constraints.forEach(NativeMemory::free);
        pieces.forEach(piece -> ((Piece) piece).free());
        NativeMemory.free(this);
    }

    /** Makes Bullet drop a body's contacts and find its bounds anew. */
    void reenter(BulletBody body) {
        leave(body);
        enter(body);
    }
}
