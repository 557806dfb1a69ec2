package dev.ballast.dyn4j;

import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.Drive;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointDefinition;
import dev.ballast.backend.World;
import dev.ballast.backend.WorldSettings;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Transform;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A world that runs on dyn4j. */
final class Dyn4jWorld implements World {
    private final double stepSeconds;
    private final Space space;
    private final Map<Integer, Dyn4jBody> bodies = new HashMap<>();
    private final Map<Integer, Collider> colliders = new HashMap<>();
    private final Map<Integer, PlanarJoint> joints = new HashMap<>();
    private final Set<Dyn4jBody> unreported = new LinkedHashSet<>();
    private final Dyn4jBody ground = new Dyn4jBody();

    Dyn4jWorld(WorldSettings settings) {
        stepSeconds = settings.stepSeconds();
        space = new Space(settings);
        space.addBody(ground);
    }

    @Override
    public void setGravity(Vector3dc gravity) {
        space.setGravity(gravity.x(), gravity.y());
    }

    @Override
    public void addBody(int id, BodyDefinition definition, BodyState state) {
        Dyn4jBody body = new Dyn4jBody(id, definition, space::moved);
        body.setState(state);
        bodies.put(id, body);
        body.colliders().forEach(collider -> colliders.put(collider.id(), collider));
        space.addBody(body);
    }

    @Override
    public void removeBody(int id) {
        Dyn4jBody body = Objects.requireNonNull(bodies.remove(id));
        for (Collider collider : body.colliders()) {
            colliders.remove(collider.id());
            collider.forgetIgnored();
        }
        unreported.remove(body);
        space.removeBody(body);
    }

    @Override
    public void setState(int id, BodyState state) {
        body(id).setState(state);
        space.placed(body(id));
    }

    @Override
    public void step() {
        space.step(1, stepSeconds);
        unreported.addAll(space.movers());
    }

    @Override
    public void readMotion(MotionSink sink) {
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d velocity = new Vector3d();
        Vector3d spin = new Vector3d();
        for (Iterator<Dyn4jBody> each = unreported.iterator(); each.hasNext(); each.remove()) {
            Dyn4jBody body = each.next();
            Transform transform = body.getTransform();
            sink.moved(
                    body.id(),
                    position.set(transform.getTranslationX(), transform.getTranslationY(), 0),
                    rotation.rotationZ(transform.getRotationAngle()),
                    velocity.set(body.getLinearVelocity().x, body.getLinearVelocity().y, 0),
                    spin.set(0, 0, body.getAngularVelocity()),
                    body.isAtRest());
        }
    }

    @Override
    public void readTouching(PairSink sink) {
        for (ContactConstraint<Dyn4jBody> contact : space.solver().solved()) {
            sink.touching(
                    Piece.of(contact.getFixture1()).collider().id(),
                    Piece.of(contact.getFixture2()).collider().id());
        }
    }

    @Override
    public void readContact(int colliderA, int colliderB, ContactSink sink) {
        Collider a = collider(colliderA);
        Collider b = collider(colliderB);
        List<ContactConstraint<Dyn4jBody>> ofA = space.getContacts(a.body());
        List<ContactConstraint<Dyn4jBody>> ofB = space.getContacts(b.body());
        Vector3d point = new Vector3d();
        Vector3d normal = new Vector3d();
        double depth = Double.NEGATIVE_INFINITY;
        double impulse = 0;
        for (ContactConstraint<Dyn4jBody> contact : ofA.size() < ofB.size() ? ofA : ofB) {
            Collider first = Piece.of(contact.getFixture1()).collider();
            Collider second = Piece.of(contact.getFixture2()).collider();
            if ((first == a && second == b) || (first == b && second == a)) {
                impulse += space.solver().impulseOf(contact);
                for (SolvedContact spot : contact.getContacts()) {
                    if (spot.getDepth() > depth) {
                        depth = spot.getDepth();
                        point.set(spot.getPoint().x, spot.getPoint().y, 0);
                        normal.set(contact.getNormal().x, contact.getNormal().y, 0)
                                .mul(first == a ? 1 : -1);
                    }
                }
            }
        }
        if (Double.isFinite(depth)) {
            sink.contact(point, normal, impulse);
        }
    }

    @Override
    public void addJoint(int id, JointDefinition definition) {
        PlanarJoint joint = new PlanarJoint(body(definition.body1()), body(definition.body2()), definition);
        joints.put(id, joint);
        space.addJoint(joint);
        if (!joint.isCollisionAllowed()) {
            joint.getBody1().keepApartFrom(joint.getBody2());
        }
    }

    @Override
    public void removeJoint(int id) {
        PlanarJoint joint = Objects.requireNonNull(joints.remove(id));
        space.removeJoint(joint);
        if (!joint.isCollisionAllowed()) {
            joint.getBody1().stopKeepingApartFrom(joint.getBody2());
        }
    }

    @Override
    public void setDrive(int joint, JointAxis axis, Drive drive) {
        Objects.requireNonNull(joints.get(joint)).setDrive(axis, drive);
    }

    @Override
    public void readLoad(int joint, LoadSink sink) {
        PlanarJoint loaded = Objects.requireNonNull(joints.get(joint));
        double rate = 1 / stepSeconds;
        sink.load(loaded.getReactionForce(rate).getMagnitude(), Math.abs(loaded.getReactionTorque(rate)));
    }

    @Override
    public void ignore(int colliderA, int colliderB) {
        collider(colliderA).ignore(collider(colliderB));
    }

    @Override
    public void castRay(
            Vector3dc origin, Vector3dc unitDirection, double maxDistance, IntPredicate acceptsCollider, RaySink sink) {
        new RayCast(origin, unitDirection, maxDistance).run(space, acceptsCollider, sink);
    }

    @Override
    public void close() {
        space.removeAllBodiesAndJoints();
        bodies.clear();
        colliders.clear();
        joints.clear();
        unreported.clear();
    }

    private Dyn4jBody body(int id) {
        return id == JointDefinition.WORLD ? ground : Objects.requireNonNull(bodies.get(id));
    }

    private Collider collider(int id) {
        return Objects.requireNonNull(colliders.get(id));
    }
}
