package dev.ballast.dyn4j;

import dev.ballast.backend.WorldSettings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseFilter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.world.WorldCollisionData;

/**
 * dyn4j's world, with its step put in another order. Contacts are found before the solve instead of after it, so those
 * that are read afterwards hold that solve's impulses, and only bodies that have moved are looked at again.
 */
final class Space extends org.dyn4j.world.World<Dyn4jBody> {
    private static final double SLEEP_SPEED = 0.03;
    private static final double BOUNDS_PADDING = 0.2;

    private final ContactSolver solver = new ContactSolver();
    private final Manifolds manifolds = new Manifolds();
    private final List<Dyn4jBody> movers = new ArrayList<>();
    private int bullets;

    Space(WorldSettings tuning) {
        settings.setStepFrequency(tuning.stepSeconds());
        settings.setVelocityConstraintSolverIterations(tuning.tuning("velocity_iterations", 1, 255, 10));
        settings.setPositionConstraintSolverIterations(tuning.tuning("position_iterations", 1, 255, 3));
        settings.setMaximumAtRestLinearVelocity(SLEEP_SPEED);
        timeStep.update(tuning.stepSeconds());
        setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<>(new DynamicAABBTree<>(
                new CollisionItemBroadphaseFilter<Dyn4jBody, BodyFixture>(),
                new PieceBounds(),
                new StaticValueAABBExpansionMethod<>(BOUNDS_PADDING))));
        broadphaseDetector.setUpdateTrackingEnabled(true);
    }

    ContactSolver solver() {
        return solver;
    }

    /** Returns the bodies that were awake in the last step. */
    List<Dyn4jBody> movers() {
        return movers;
    }

    /** Takes note of a body that the solve is moving. */
    void moved(Dyn4jBody body) {
        movers.add(body);
    }

    /** Brings a body's bounds up to date. One that is no longer finite would spoil the tree, and keeps its old ones. */
    void placed(Dyn4jBody body) {
        if (body.isFinite()) {
            broadphaseDetector.update(body);
        }
    }

    /** Makes a sleeper one of this step's movers. */
    void wake(Dyn4jBody body) {
        if (body.isAtRest()) {
            body.setAtRest(false);
            body.contactsChanged();
            movers.add(body);
        }
    }

    @Override
    public void addBody(Dyn4jBody body) {
        super.addBody(body);
        bullets += body.isBullet() ? 1 : 0;
    }

    @Override
    public boolean removeBody(Dyn4jBody body) {
        bullets -= body.isBullet() ? 1 : 0;
        return super.removeBody(body);
    }

    @Override
    protected void step() {
        detect();
        movers.clear();
        solver.beginStep();
        constraintGraph.solve(solver, gravity, timeStep, settings);
        movers.forEach(this::placed);
        if (bullets > 0) {
            List.copyOf(movers).stream().filter(Dyn4jBody::isFinite).forEach(body -> Sweep.stopAtFirstHit(this, body));
        }
        movers.forEach(Dyn4jBody::endStep);
    }

    @Override
    protected void detect() {
        broadphaseDetector.detectIterator().forEachRemaining(pair -> {
            if (!collisionData.containsKey(pair)
                    && (pair.getFirst().getBody().isDynamic()
                            || pair.getSecond().getBody().isDynamic())) {
                CollisionPair<CollisionItem<Dyn4jBody, BodyFixture>> kept = pair.copy();
                collisionData.put(kept, createCollisionData(kept));
            }
        });
        broadphaseDetector.clearUpdates();
        constraintGraph.removeAllContactConstraints();
        for (Iterator<WorldCollisionData<Dyn4jBody>> pairs =
                        collisionData.values().iterator();
                pairs.hasNext(); ) {
            WorldCollisionData<Dyn4jBody> pair = pairs.next();
            if (!refresh(pair)) {
                pairs.remove();
            } else if (pair.isManifoldCollision()) {
                constraintGraph.addContactConstraint(pair.getContactConstraint());
            }
        }
        bodies.forEach(Dyn4jBody::contactsFound);
    }

    /** Finds a pair's contact anew if it may have changed, and tells whether the pair is still worth keeping. */
    private boolean refresh(WorldCollisionData<Dyn4jBody> pair) {
        if (pair.getBody1().getOwner() == null || pair.getBody2().getOwner() == null) {
            return false;
        }
        if (!pair.getBody1().needsContacts() && !pair.getBody2().needsContacts()) {
            return true;
        }
        manifolds.update(pair, settings);
        return pair.isManifoldCollision()
                || broadphaseDetector.detect(
                        pair.getPair().getFirst(), pair.getPair().getSecond());
    }
}
