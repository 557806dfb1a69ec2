package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.World;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A body, and its state as last read. Box2D's body has its origin at the centre of mass: it would otherwise subtract
 * two large floats to find the inertia, and end the process if nothing were left.
 */
final class Box2dBody {
    /** A float angle grows coarse, so whole turns are taken out of one beyond this. */
    private static final double MOST_ANGLE = 64;

    private static final double SAME_POSE = 1e-9;
    private static final double KINEMATIC_DRIFT = 1e-4;
    private static final double MOST_DAMPING_EXPONENT = 30;

    final int id;
    final Body engineBody;
    final Inertia inertia;
    final List<Collider> colliders = new ArrayList<>(1);
    final List<Box2dJoint> joints = new ArrayList<>(0);
    final Vector2d centre = new Vector2d();
    final Vector2d velocity = new Vector2d();
    double angle;
    double spin;
    boolean sleeping;
    /** Whether it is in the list of bodies that may be moving. */
    boolean listed;

    boolean removed;

    private final BodyType type;
    private final boolean canSleep;
    private final double linearDamping;
    private final double angularDamping;
    private final @Nullable AxisLock lock;
    private double dampedForSeconds;

    Box2dBody(World world, int id, BodyDefinition definition, Pose pose, Body ground) {
        this.id = id;
        type = definition.type();
        canSleep = definition.canSleep();
        linearDamping = definition.linearDamping();
        angularDamping = definition.angularDamping();
        inertia = Inertia.of(definition);
        Place start = Place.of(pose);
        centre.set(start.transform(inertia.centreX(), inertia.centreY()));
        angle = start.angle();

        BodyDef body = new BodyDef();
        body.type = switch (type) {
            case DYNAMIC -> BodyDef.BodyType.DynamicBody;
            case KINEMATIC -> BodyDef.BodyType.KinematicBody;
            case STATIC -> BodyDef.BodyType.StaticBody;
        };
        body.position.set(Floats.of(centre));
        body.angle = Floats.of(angle);
        body.gravityScale = Floats.of(inertia.gravityScale());
        body.bullet = type == BodyType.DYNAMIC && definition.ccd();
        engineBody = world.createBody(body);
        inertia.applyTo(engineBody);
        lock = type == BodyType.DYNAMIC && definition.lockedPosition().any()
                ? new AxisLock(definition.lockedPosition(), ground, engineBody)
                : null;
        moveLock();
    }

    /** Stands for the fixed world. */
    Box2dBody(World world) {
        id = JointDefinition.WORLD;
        type = BodyType.STATIC;
        canSleep = true;
        linearDamping = 0;
        angularDamping = 0;
        inertia = Inertia.IMMOVABLE;
        engineBody = world.createBody(new BodyDef());
        lock = null;
    }

    boolean isStatic() {
        return type == BodyType.STATIC;
    }

    Place place() {
        return new Place(centre.x, centre.y, angle);
    }

    /** Takes a pose from the space of the body's origin to that of Box2D's body. */
    Place fromOrigin(Pose pose) {
        return new Place(-inertia.centreX(), -inertia.centreY(), 0).mul(Place.of(pose));
    }

    /** Returns whether the body is now in another place. */
    boolean setPose(Pose pose) {
        Place place = Place.of(pose);
        Vector2d newCentre = place.transform(inertia.centreX(), inertia.centreY());
        double turn = Rotations.wrap(place.angle() - angle);
        if (newCentre.distance(centre) < SAME_POSE && Math.abs(turn) < SAME_POSE) {
            return false;
        }
        centre.set(newCentre);
        angle += turn;
        sendPose();
        moveLock();
        return true;
    }

    void setMotion(BodyState state) {
        velocity.set(state.linearVelocity().x(), state.linearVelocity().y());
        obeyLock();
        spin = type == BodyType.DYNAMIC && inertia.inverseMoment() == 0
                ? 0
                : state.angularVelocity().z();
        boolean maySleep = type == BodyType.DYNAMIC ? canSleep : velocity.x == 0 && velocity.y == 0 && spin == 0;
        sleeping = maySleep && state.isSleeping();
        // Only falling asleep restarts the time that a body has been still for.
        engineBody.setAwake(false);
        engineBody.setSleepingAllowed(maySleep);
        if (sleeping) {
            velocity.zero();
            spin = 0;
        } else {
            engineBody.setAwake(true);
            sendVelocity();
        }
    }

    /** Box2D divides a speed by 1 + c·t, so c has to suit the length of the solve. */
    void dampFor(double seconds) {
        if (seconds != dampedForSeconds) {
            dampedForSeconds = seconds;
            engineBody.setLinearDamping(dampingRate(linearDamping, seconds));
            engineBody.setAngularDamping(dampingRate(angularDamping, seconds));
        }
    }

    private static float dampingRate(double damping, double seconds) {
        return Floats.of(Math.expm1(Floats.between(damping * seconds, 0, MOST_DAMPING_EXPONENT)) / seconds);
    }

    /** Catches up with a solve of this length. */
    void read(double seconds) {
        Vector2 position = engineBody.getPosition();
        if (type == BodyType.KINEMATIC) {
            centre.fma(seconds, velocity);
            angle += spin * seconds;
            // Box2D slows one that is too fast for it, and rounds away the steps of a very slow one.
            if (centre.distance(position.x, position.y) > KINEMATIC_DRIFT
                    || Math.abs(angle - engineBody.getAngle()) > KINEMATIC_DRIFT) {
                sendPose();
                sendVelocity();
            }
        } else {
            centre.set(position.x, position.y);
            angle = engineBody.getAngle();
            Vector2 linear = engineBody.getLinearVelocity();
            velocity.set(linear.x, linear.y);
            spin = engineBody.getAngularVelocity();
            obeyLock();
        }
        sleeping = spin == 0 && velocity.x == 0 && velocity.y == 0 && !engineBody.isAwake();
        if (Math.abs(angle) > MOST_ANGLE) {
            angle = Rotations.wrap(angle);
            sendPose();
        }
    }

    /** Has Box2D ask again which pairs of this body collide. */
    void refilter() {
        engineBody.getFixtureList().forEach(Fixture::refilter);
    }

    private void moveLock() {
        if (lock != null) {
            lock.holdAt(centre);
        }
    }

    private void obeyLock() {
        if (lock != null) {
            lock.restrain(centre, velocity);
        }
    }

    private void sendPose() {
        engineBody.setTransform(Floats.of(centre.x), Floats.of(centre.y), Floats.of(angle));
        joints.forEach(Box2dJoint::bodyJumped);
    }

    private void sendVelocity() {
        engineBody.setLinearVelocity(Floats.of(velocity.x), Floats.of(velocity.y));
        engineBody.setAngularVelocity(Floats.of(spin));
    }
}
