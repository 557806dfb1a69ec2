package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.joml.Vector3dc;

/** A world that runs on Bullet. */
final class BulletWorld implements World {
    /** Bullet turns a body by at most 45° in a step, whatever its spin, so a faster one needs shorter steps. */
    private static final double MOST_TURN = Math.toRadians(44);

    /** Bullet searches all pairs for each body that it frees, which for 10,000 takes most of a second. So a large world is freed aside. */
    private static final int MOST_FREED_AT_ONCE = 2000;

    /** One at a time, or their memory could pile up. */
    private static final Semaphore FREEING = new Semaphore(1);

    private final double stepSeconds;
    private final Tuning tuning;
    private final BulletShapes shapes = new BulletShapes();
    private final BulletBodies bodies = new BulletBodies();
    private final BulletContacts contacts = new BulletContacts(bodies);
    private final ColliderFilter filter = new ColliderFilter();
    private final BodyTree tree = new BodyTree(bodies);
    private final CastingSpace casting = new CastingSpace(shapes);
    private final FastBodies fastBodies = new FastBodies(tree, casting, filter);
    private final BulletJoints joints;
    private final AxisLocks locks;
    private final BulletBody fixedWorld = new BulletBody(JointDefinition.WORLD, new FixedWorld(), shapes);
    private final Space space;
    private final IgnoredPairs ignored;
    private int bodiesThatAdjustContacts;
    private int bodiesWithCcd;
    private boolean closed;

    BulletWorld(double stepSeconds, Tuning tuning) {
        this.stepSeconds = stepSeconds;
        this.tuning = tuning;
        space = new Space(tuning, bodies, contacts, filter);
        space.enter(fixedWorld);
        ignored = new IgnoredPairs(space);
        joints = new BulletJoints(stepSeconds, bodies);
        locks = new AxisLocks(body -> new Link(space, fixedWorld, body, tuning.jointIterations()));
    }

    @Override
    public void setGravity(Vector3dc gravity) {
        bodies.setGravity(gravity);
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        BulletBody body = new BulletBody(id, new FittedBody(definition, stepSeconds), shapes);
        body.setState(state);
        space.enter(body);
        bodies.add(body);
        tree.place(body);
        locks.fit(body);
        // A kinematic body that stands still must not wake those that were put to sleep on it.
        if (definition.type() == BodyType.DYNAMIC ? state.isSleeping() : !body.isAwake()) {
            body.pieces().forEach(Piece::putToSleep);
        }
        bodies.stateChanged(body, state.isSleeping() || definition.type() == BodyType.STATIC);
        bodiesThatAdjustContacts += NewContacts.isNeededBy(definition) ? 1 : 0;
        bodiesWithCcd += definition.ccd() ? 1 : 0;
    }

    @Override
    public void removeBody(int id) {
        BulletBody body = bodies.get(id);
        locks.forget(body);
        space.leave(body);
        filter.forget(body);
        tree.remove(body);
        bodies.remove(body);
        bodiesThatAdjustContacts -= NewContacts.isNeededBy(body.definition()) ? 1 : 0;
        bodiesWithCcd -= body.definition().ccd() ? 1 : 0;
    }

    @Override
    public void setState(int id, BodyState state) {
        BulletBody body = bodies.get(id);
        body.setState(state);
        if (state.isSleeping() && (body.definition().type() == BodyType.DYNAMIC || !body.isAwake())) {
            space.reenter(body);
            body.pieces().forEach(Piece::putToSleep);
        }
        bodies.stateChanged(body, state.isSleeping());
        tree.place(body);
        locks.fit(body);
        joints.bodyChanged(body);
    }

    @Override
    public void step() {
        int wanted = (int) Math.ceil(bodies.fastestSpin() * stepSeconds / MOST_TURN);
        int substeps = Math.max(1, Math.min(wanted, tuning.maxSpinSubsteps()));
        bodies.beginStep();
        contacts.beginStep();
        joints.beginStep();
        for (int i = 0; i < substeps && (i == 0 || bodies.areFinite()); i++) {
            if (i > 0) {
                contacts.keepSubstep();
            }
            substep(stepSeconds / substeps);
        }
    }

    private void substep(double seconds) {
        bodies.forEachAwake(body -> {
            Damping.applyRest(body, seconds);
            SlidingContacts.follow(body, space, seconds);
            locks.aim(body);
        });
        joints.beforeSolve(seconds);
        space.getSolverInfo().setNumIterations(joints.contactPasses().atLeast(tuning.iterations()));
        space.advance(seconds, bodiesThatAdjustContacts > 0 || filter.judgesPoints());
        bodies.afterSubstep();
        joints.afterSolve(seconds);
        tree.placeAll(bodies.stepped());
        if (bodiesWithCcd > 0) {
            bodies.forEachStepped(body -> fastBodies.consider(body, seconds));
            fastBodies.catchAll(seconds);
        }
    }

    @Override
    public void readMotion(MotionSink sink) {
        bodies.readMotion(sink);
    }

    @Override
    public void readTouching(PairSink sink) {
        contacts.readTouching(sink);
    }

    @Override
    public void readContact(int colliderA, int colliderB, ContactSink sink) {
        contacts.readContact(
                colliderA,
                colliderB,
                (point, normal, impulse) -> sink.contact(point, normal, impulse * FittedBody.MASS_UNIT));
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        BulletBody first = definition.body1() == JointDefinition.WORLD ? fixedWorld : bodies.get(definition.body1());
        BulletJoint joint = new BulletJoint(
                definition, new Link(space, first, bodies.get(definition.body2()), tuning.iterationsFor(definition)));
        joints.add(id, joint);
        ifKeptApart(joint, ignored::add);
    }

    @Override
    public void removeJoint(int id) {
        ifKeptApart(joints.get(id), ignored::remove);
        joints.remove(id);
    }

    private void ifKeptApart(BulletJoint joint, BiConsumer<BulletBody, BulletBody> action) {
        if (!joint.definition().collideConnected() && joint.link().first() != fixedWorld) {
            action.accept(joint.link().first(), joint.link().second());
        }
    }

    @Override
    public void setDrive(int joint, JointAxis axis, Drive drive) {
        joints.setDrive(joint, axis, FittedBody.inUnits(drive));
    }

    @Override
    public void readLoad(int joint, LoadSink sink) {
        joints.get(joint)
                .readLoad(
                        stepSeconds,
                        (force, torque) -> sink.load(force * FittedBody.MASS_UNIT, torque * FittedBody.MASS_UNIT));
    }

    @Override
    public void ignore(int colliderA, int colliderB) {
        BulletBody a = bodies.withCollider(colliderA);
        BulletBody b = bodies.withCollider(colliderB);
        filter.ignore(a, colliderA, colliderB);
        filter.ignore(b, colliderB, colliderA);
        // Bullet may have paired them up already.
        space.reenter(a.definition().type() == BodyType.DYNAMIC ? a : b);
    }

    @Override
    public void castRay(
            Vector3dc origin, Vector3dc unitDirection, double maxDistance, IntPredicate acceptsCollider, RaySink sink) {
        Path ray = new Path(origin, unitDirection, maxDistance, 0);
        NearestHit hit = new NearestHit(ray, acceptsCollider, casting);
        tree.search(ray, hit::tryOn);
        hit.report(sink);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            casting.close();
            if (space.countRigidBodies() > MOST_FREED_AT_ONCE) {
                FREEING.acquireUninterruptibly();
                Thread freeing = new Thread(this::freeAside, "Ballast frees a Bullet world");
                freeing.setDaemon(true);
                freeing.start();
            } else {
                space.free();
            }
        }
    }

    private void freeAside() {
        try {
            space.free();
        } finally {
            FREEING.release();
        }
    }
}
