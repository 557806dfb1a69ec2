package dev.ballast.dyn4j;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.JointDefinition;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.MassProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dyn4j.dynamics.AbstractPhysicsBody;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** A body that moves by the contract's rules: exact damping, axis locks, and no cap on speed or spin. */
final class Dyn4jBody extends AbstractPhysicsBody {
    /** dyn4j takes a mass or an inertia near the precision of a double for an infinite one. */
    private static final double LEAST_MASS = 1e-15;

    private final int id;
    private final Axes locked;
    private final Consumer<Dyn4jBody> onMove;
    private final List<Collider> colliders = new ArrayList<>();
    private final List<Dyn4jBody> keptApart = new ArrayList<>();
    private boolean needsContacts = true;
    private double turn;

    /** Makes the fixed world, for joints to hold on to. */
    Dyn4jBody() {
        id = JointDefinition.WORLD;
        locked = Axes.NONE;
        onMove = body -> {};
    }

    Dyn4jBody(int id, BodyDefinition definition, Consumer<Dyn4jBody> onMove) {
        this.id = id;
        this.onMove = onMove;
        boolean dynamic = definition.type() == BodyType.DYNAMIC;
        locked = dynamic ? definition.lockedPosition() : Axes.NONE;
        for (ColliderDefinition collider : definition.colliders()) {
            colliders.add(new Collider(this, collider));
        }
        colliders.forEach(collider -> collider.pieces().forEach(this::addFixture));
        Seams.join(colliders);
        setMass(massOf(definition));
        gravityScale = definition.gravityScale();
        linearDamping = definition.linearDamping();
        angularDamping = definition.angularDamping();
        atRestDetectionEnabled = definition.canSleep();
        bullet = dynamic && definition.ccd();
    }

    private static Mass massOf(BodyDefinition definition) {
        MassProperties given = definition.mass();
        Mass mass = new Mass(
                Plane.vector(given.frame().position()),
                Math.max(LEAST_MASS, given.mass()),
                Math.max(LEAST_MASS, given.inertia().z()));
        if (definition.type() != BodyType.DYNAMIC) {
            mass.setType(MassType.INFINITE);
        } else if (definition.lockedRotation().z()) {
            mass.setType(MassType.FIXED_ANGULAR_VELOCITY);
        }
        return mass;
    }

    int id() {
        return id;
    }

    List<Collider> colliders() {
        return colliders;
    }

    Axes lockedPosition() {
        return locked;
    }

    boolean isFinite() {
        return Double.isFinite(transform.getTranslationX() + transform.getTranslationY() + transform.getCost());
    }

    void setState(BodyState state) {
        transform.set(Plane.transform(state.pose()));
        endStep();
        needsContacts = true;
        linearVelocity.set(
                locked.x() ? 0 : state.linearVelocity().x(),
                locked.y() ? 0 : state.linearVelocity().y());
        angularVelocity = mass.getType() == MassType.FIXED_ANGULAR_VELOCITY
                ? 0
                : state.angularVelocity().z();
        atRestTime = 0;
        setAtRest(state.isSleeping() && isDynamic());
    }

    /** Returns the way that it has come in the step that is running. */
    Travel travel() {
        return Travel.between(transform0, transform, mass.getCenter(), turn);
    }

    /** Takes it back to a share of its {@link #travel}. */
    void rewindTo(double share) {
        transform.set(travel().at(share));
        turn *= share;
    }

    void endStep() {
        transform0.set(transform);
        turn = 0;
    }

    /** Tells whether its contacts may have changed since they were last found. */
    boolean needsContacts() {
        return needsContacts;
    }

    void contactsChanged() {
        needsContacts = true;
    }

    void contactsFound() {
        needsContacts = false;
    }

    /** Stops collisions with another body, until each such call has been undone. */
    void keepApartFrom(Dyn4jBody other) {
        if (id != JointDefinition.WORLD && other.id != JointDefinition.WORLD) {
            keptApart.add(other);
            other.keptApart.add(this);
            needsContacts = true;
        }
    }

    void stopKeepingApartFrom(Dyn4jBody other) {
        needsContacts |= keptApart.remove(other);
        other.keptApart.remove(this);
    }

    boolean isKeptApartFrom(Dyn4jBody other) {
        return keptApart.size() <= other.keptApart.size() ? keptApart.contains(other) : other.keptApart.contains(this);
    }

    @Override
    public void integrateVelocity(Vector2 gravity, TimeStep step, Settings settings) {
        if (isDynamic()) {
            double seconds = step.getDeltaTime();
            double fall = gravityScale * seconds;
            linearVelocity.add(locked.x() ? 0 : gravity.x * fall, locked.y() ? 0 : gravity.y * fall);
            linearVelocity.multiply(Math.exp(-linearDamping * seconds));
            angularVelocity *= Math.exp(-angularDamping * seconds);
        }
    }

    @Override
    public void integratePosition(TimeStep step, Settings settings) {
        if (!isStatic()) {
            double seconds = step.getDeltaTime();
            turn = angularVelocity * seconds;
            move(linearVelocity.x * seconds, linearVelocity.y * seconds, turn);
            needsContacts = true;
            onMove.accept(this);
        }
    }

    /** Moves the centre of mass and turns the body about it. */
    void move(double x, double y, double angle) {
        transform.translate(x, y);
        if (angle != 0) {
            rotateAboutCenter(angle);
        }
    }

    /** A kinematic body keeps itself and what it touches awake for as long as it moves at all, and no longer. */
    @Override
    public double updateAtRestTime(TimeStep step, Settings settings) {
        if (isDynamic()) {
            return super.updateAtRestTime(step, settings);
        }
        return isStatic() ? -1 : 0;
    }

    @Override
    public Dyn4jBody copy() {
        throw new UnsupportedOperationException("A body belongs to one world.");
    }
}
