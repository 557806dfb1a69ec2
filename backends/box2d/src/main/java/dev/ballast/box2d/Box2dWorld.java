package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.utils.IntMap;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import dev.ballast.backend.World.RaySink;
import java.util.function.IntPredicate;
import org.joml.Vector3dc;

/** A world that runs on Box2D. */
final class Box2dWorld implements World {
    private final com.badlogic.gdx.physics.box2d.World engine =
            new com.badlogic.gdx.physics.box2d.World(new Vector2(), true);
    private final Box2dBody ground = new Box2dBody(engine);
    private final IntMap<Box2dBody> bodies = new IntMap<>();
    private final IntMap<Collider> colliders = new IntMap<>();
    private final MovingBodies moving = new MovingBodies();
    private final Box2dContacts contacts = new Box2dContacts(moving, new ContactPointer(engine));
    private final Box2dJoints joints = new Box2dJoints(moving);
    private final double stepSeconds;
    private final Tuning tuning;
    private double gravity;
    private boolean pairsChanged;
    private boolean sleepersPlaced;
    private boolean closed;

    Box2dWorld(double stepSeconds, Tuning tuning) {
        this.stepSeconds = stepSeconds;
        this.tuning = tuning;
        engine.setContactListener(contacts);
        engine.setContactFilter(contacts);
    }

    @Override
    public void setGravity(Vector3dc newGravity) {
        gravity = Math.hypot(newGravity.x(), newGravity.y());
        engine.setGravity(new Vector2(Floats.of(newGravity.x()), Floats.of(newGravity.y())));
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        Box2dBody body = new Box2dBody(engine, id, definition, state.pose(), ground.engineBody);
        bodies.put(id, body);
        definition.colliders().forEach(collider -> body.colliders.add(new Collider(body, collider)));
        Seams.join(body.colliders);
        for (Collider collider : body.colliders) {
            collider.createFixtures();
            colliders.put(collider.id, collider);
        }
        if (!body.isStatic()) {
            setMotion(body, state);
        }
    }

    @Override
    public void removeBody(int id) {
        Box2dBody body = bodies.remove(id);
        engine.destroyBody(body.engineBody);
        moving.remove(body);
        for (Collider collider : body.colliders) {
            collider.forgetIgnored();
            colliders.remove(collider.id);
        }
    }

    @Override
    public void setState(int id, BodyState state) {
        Box2dBody body = bodies.get(id);
        pairsChanged |= body.setPose(state.pose());
        setMotion(body, state);
    }

    private void setMotion(Box2dBody body, BodyState state) {
        body.setMotion(state);
        moving.launch(body);
        sleepersPlaced |= body.sleeping;
    }

    @Override
    public void step() {
        moving.dropRemoved();
        takeInChanges();
        contacts.beginStep();
        joints.beginStep();
        int solves = Math.max(1, (int) Math.min(moving.solvesNeeded(stepSeconds, gravity), tuning.maxSpeedSubsteps()));
        double seconds = stepSeconds / solves;
        moving.dampFor(seconds);
        for (int i = 0; i < solves; i++) {
            joints.prepare(seconds, stepSeconds);
            engine.step((float) seconds, tuning.velocityIterations(), tuning.positionIterations());
            moving.read(seconds);
            joints.read(seconds);
        }
    }

    private void takeInChanges() {
        if (pairsChanged) {
            // Box2D looks for new pairs before it solves only if a fixture was made since the last time.
            CircleShape speck = new CircleShape();
            ground.engineBody.destroyFixture(ground.engineBody.createFixture(speck, 0));
            speck.dispose();
            pairsChanged = false;
        }
        if (sleepersPlaced) {
            // Finding a sleeper's contacts wakes it, so that is done in a step of no length, and undone.
            engine.step(0, 0, 0);
            moving.restoreSleep();
            sleepersPlaced = false;
        }
    }

    @Override
    public void readMotion(MotionSink sink) {
        moving.report(sink);
    }

    @Override
    public void readTouching(PairSink sink) {
        contacts.readTouching(sink);
    }

    @Override
    public void readContact(int colliderA, int colliderB, ContactSink sink) {
        contacts.readContact(colliders.get(colliderA), colliders.get(colliderB), sink);
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        joints.add(
                id, new Box2dJoint(definition, bodies.get(definition.body1(), ground), bodies.get(definition.body2())));
    }

    @Override
    public void removeJoint(int id) {
        joints.remove(id);
        pairsChanged = true;
    }

    @Override
    public void setDrive(int joint, JointAxis axis, Drive drive) {
        joints.get(joint).setDrive(axis, drive);
    }

    @Override
    public void readLoad(int joint, LoadSink sink) {
        joints.get(joint).readLoad(stepSeconds, sink);
    }

    @Override
    public void ignore(int colliderA, int colliderB) {
        Collider a = colliders.get(colliderA);
        Collider b = colliders.get(colliderB);
        a.ignore(b);
        (a.body.isStatic() ? b : a).body.refilter();
    }

    @Override
    public void castRay(
            Vector3dc origin, Vector3dc unitDirection, double maxDistance, IntPredicate acceptsCollider, RaySink sink) {
        new RayCast(engine, origin, unitDirection, maxDistance, acceptsCollider).report(sink);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            engine.dispose();
        }
    }
}
