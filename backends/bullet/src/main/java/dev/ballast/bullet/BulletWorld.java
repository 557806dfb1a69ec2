package dev.ballast.bullet;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;

/** A world that runs on Bullet. */
final class BulletWorld implements World {
    /** Bullet turns a body by at most 45° in a step, whatever its spin, so a faster one needs shorter steps. */
    private static final double MOST_TURN = Math.toRadians(44);

    private final double stepSeconds;
    private final Tuning tuning;
    private final BulletShapes shapes = new BulletShapes();
    private final BulletBodies bodies = new BulletBodies();
    private final BulletContacts contacts = new BulletContacts(bodies);
    private final Map<Integer, BulletJoint> joints = new HashMap<>();
    private final BulletBody fixedWorld = new BulletBody(JointDefinition.WORLD, new FixedWorld(), shapes);
    private final Space space;
    private final IgnoredPairs ignored;
    private int bodiesThatAdjustContacts;

    BulletWorld(double stepSeconds, Tuning tuning) {
        this.stepSeconds = stepSeconds;
        this.tuning = tuning;
        space = new Space(tuning, bodies, contacts);
        space.enter(fixedWorld);
        ignored = new IgnoredPairs(space);
    }

    @Override
    public void setGravity(Vector3dc gravity) {
        bodies.setGravity(gravity);
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        BulletBody body = new BulletBody(id, definition, shapes);
        body.setState(state);
        space.enter(body);
        bodies.add(body);
        // A kinematic body that stands still must not wake those that were put to sleep on it.
        if (definition.type() == BodyType.DYNAMIC ? state.isSleeping() : !body.isAwake()) {
            body.pieces().forEach(Piece::putToSleep);
        }
        bodies.stateChanged(body, state.isSleeping() || definition.type() == BodyType.STATIC);
        bodiesThatAdjustContacts += NewContacts.isNeededBy(definition) ? 1 : 0;
    }

    @Override
    public void removeBody(int id) {
        BulletBody body = bodies.get(id);
        space.leave(body);
        bodies.remove(body);
        bodiesThatAdjustContacts -= NewContacts.isNeededBy(body.definition()) ? 1 : 0;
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
        body.joints().forEach(joint -> joint.aim(stepSeconds));
    }

    @Override
    public void step() {
        int wanted = (int) Math.ceil(bodies.fastestSpin() * stepSeconds / MOST_TURN);
        int substeps = Math.max(1, Math.min(wanted, tuning.maxSpinSubsteps()));
        bodies.beginStep();
        contacts.beginStep();
        for (int i = 0; i < substeps; i++) {
            if (i > 0) {
                contacts.keepSubstep();
            }
            substep(stepSeconds / substeps);
        }
    }

    private void substep(double seconds) {
        Set<BulletJoint> moving = new LinkedHashSet<>();
        bodies.forEachAwake(body -> {
            Damping.applyRest(body, seconds);
            SlidingContacts.follow(body, space, seconds);
            moving.addAll(body.joints());
        });
        moving.forEach(joint -> joint.aim(seconds));
        space.advance(seconds, bodiesThatAdjustContacts > 0);
        bodies.afterSubstep();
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
        contacts.readContact(colliderA, colliderB, sink);
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        BulletBody first = definition.body1() == JointDefinition.WORLD ? fixedWorld : bodies.get(definition.body1());
        BulletBody second = bodies.get(definition.body2());
        BulletJoint joint = new BulletJoint(definition, new Link(space, first, second, tuning.jointIterations()));
        joint.aim(stepSeconds);
        joints.put(id, joint);
        joint.forEachBody(body -> body.joints().add(joint));
        ifKeptApart(joint, ignored::add);
    }

    @Override
    public void removeJoint(int id) {
        BulletJoint joint = Objects.requireNonNull(joints.remove(id));
        joint.remove();
        joint.forEachBody(body -> body.joints().remove(joint));
        ifKeptApart(joint, ignored::remove);
    }

    private void ifKeptApart(BulletJoint joint, BiConsumer<BulletBody, BulletBody> action) {
        if (!joint.definition().collideConnected() && joint.link().first() != fixedWorld) {
            action.accept(joint.link().first(), joint.link().second());
        }
    }

    @Override
    public void close() {
        space.destroy();
        BulletLibrary.worldClosed();
    }
}
