package dev.ballast.bullet;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.World;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A body in a Bullet world, with the state that it had when last read. Bullet places a body by its centre of mass and
 * principal axes, which is called its frame here.
 */
final class BulletBody {
    private static final double SLEEP_SPEED = 0.05;

    private final int id;
    private final BodyDefinition definition;
    private final BodyType type;
    private final Pose originInFrame;
    private final boolean originIsFrame;
    private final List<Piece> pieces;
    private final Piece mainPiece;
    private final Bounds boundsInFrame;
    private final double radius;
    private final List<Manifold> manifolds = new ArrayList<>();
    private final List<Manifold> slidingManifolds = new ArrayList<>();
    private final List<BulletJoint> joints = new ArrayList<>();
    private final Vector3d center = new Vector3d();
    private final Quaterniond axes = new Quaterniond();
    private final Vector3d linearVelocity = new Vector3d();
    private final Vector3d angularVelocity = new Vector3d();

    BulletBody(int id, BodyDefinition definition, BulletShapes shapes) {
        this.id = id;
        this.definition = definition;
        type = definition.type();
        originInFrame = definition.mass().frame().inverse();
        originIsFrame = originInFrame.isCloseTo(Pose.IDENTITY, 0);
        boundsInFrame = definition.colliders().stream()
                .map(collider -> collider.shape().bounds().at(inFrame(collider.pose())))
                .reduce(Bounds::union)
                .orElse(Bounds.around(new Vector3d(1)));
        radius = BulletShapes.radius(boundsInFrame);
        pieces = Piece.split(definition.colliders()).stream()
                .map(colliders -> new Piece(this, colliders, shapes))
                .toList();
        mainPiece = pieces.get(0);
        if (type == BodyType.DYNAMIC) {
            Damping.configure(mainPiece, definition);
            mainPiece.setSleepingThresholds((float) SLEEP_SPEED, (float) (SLEEP_SPEED / reach()));
        }
    }

    /** Returns about how far the body reaches from its centre, which turns its spin into a speed. */
    private double reach() {
        Vector3dc size = boundsInFrame.size();
        return size.get(size.maxComponent()) / 2;
    }

    int id() {
        return id;
    }

    BodyDefinition definition() {
        return definition;
    }

    List<Piece> pieces() {
        return pieces;
    }

    /** Returns the piece that joints hold on to. A dynamic body has no other. */
    Piece mainPiece() {
        return mainPiece;
    }

    /** Returns its manifolds that have points. */
    List<Manifold> manifolds() {
        return manifolds;
    }

    /** Returns those of its manifolds that {@link SlidingContacts} looks after. */
    List<Manifold> slidingManifolds() {
        return slidingManifolds;
    }

    void add(Manifold manifold) {
        manifolds.add(manifold);
        if (SlidingContacts.concerns(manifold, this)) {
            slidingManifolds.add(manifold);
        }
    }

    void remove(Manifold manifold) {
        manifolds.removeIf(other -> other == manifold);
        slidingManifolds.removeIf(other -> other == manifold);
    }

    /** Returns the live list of its joints. */
    List<BulletJoint> joints() {
        return joints;
    }

    /** Returns its frame in the world. */
    Pose frame() {
        return Pose.of(center, axes);
    }

    /** Returns where its frame will be in some seconds, if nothing acts on it. */
    Pose frameAfter(double seconds) {
        return Pose.of(
                center.fma(seconds, linearVelocity, new Vector3d()),
                Rotations.fromVector(angularVelocity.mul(seconds, new Vector3d()))
                        .mul(axes));
    }

    /** Takes a pose from the space of the body's origin to that of its frame. */
    Pose inFrame(Pose pose) {
        return originInFrame.mul(pose);
    }

    Pose poseOf(ColliderDefinition collider) {
        return frame().mul(inFrame(collider.pose()));
    }

    Vector3dc center() {
        return center;
    }

    /** Returns the radius of a ball about its centre that holds it. */
    double radius() {
        return radius;
    }

    Bounds bounds() {
        return boundsInFrame.at(frame());
    }

    Vector3dc linearVelocity() {
        return linearVelocity;
    }

    Vector3dc angularVelocity() {
        return angularVelocity;
    }

    boolean isFinite() {
        return center.isFinite() && axes.isFinite() && linearVelocity.isFinite() && angularVelocity.isFinite();
    }

    boolean isAwake() {
        return switch (type) {
            case DYNAMIC -> mainPiece.isActive();
            case KINEMATIC -> linearVelocity.lengthSquared() > 0 || angularVelocity.lengthSquared() > 0;
            case STATIC -> false;
        };
    }

    void setState(BodyState state) {
        Pose frame = state.pose().mul(definition.mass().frame());
        center.set(frame.position());
        axes.set(frame.rotation());
        boolean still = type == BodyType.STATIC || (type == BodyType.DYNAMIC && state.isSleeping());
        linearVelocity.set(still ? new Vector3d() : state.linearVelocity());
        angularVelocity.set(still ? new Vector3d() : state.angularVelocity());
        if (type == BodyType.DYNAMIC) {
            definition.lockedPosition().clear(linearVelocity);
            definition.lockedRotation().clear(angularVelocity);
        }
        for (Piece piece : pieces) {
            piece.setPhysicsLocation(BulletMath.vector(center));
            piece.setPhysicsRotation(BulletMath.rotation(axes));
            if (type != BodyType.STATIC) {
                piece.setLinearVelocity(BulletMath.vector(linearVelocity));
                piece.setAngularVelocity(BulletMath.vector(angularVelocity));
                piece.setEnableSleep(type == BodyType.DYNAMIC ? definition.canSleep() : !isAwake());
            }
        }
    }

    /** Moves a dynamic body along those of its axes that are free, and changes nothing else. */
    void shift(Vector3dc way) {
        center.add(definition.lockedPosition().clear(new Vector3d(way)));
        mainPiece.setPhysicsLocation(BulletMath.vector(center));
    }

    /** Copies the state from the engine, by way of two scratch values. */
    void read(Vector3f vector, Quaternion turn) {
        Piece piece = mainPiece;
        BulletMath.copy(piece.getPhysicsLocation(vector), center);
        piece.getPhysicsRotation(turn);
        axes.set(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalize();
        if (type == BodyType.DYNAMIC) {
            BulletMath.copy(piece.getLinearVelocity(vector), linearVelocity);
            BulletMath.copy(piece.getAngularVelocity(vector), angularVelocity);
        }
    }

    /** Reports the state that was last read, by way of two scratch values. */
    void report(World.MotionSink sink, boolean sleeping, Vector3d position, Quaterniond rotation) {
        if (originIsFrame) {
            sink.moved(id, center, axes, linearVelocity, angularVelocity, sleeping);
            return;
        }
        axes.transformUnit(originInFrame.position(), position).add(center);
        axes.mul(originInFrame.rotation(), rotation);
        sink.moved(id, position, rotation, linearVelocity, angularVelocity, sleeping);
    }
}
