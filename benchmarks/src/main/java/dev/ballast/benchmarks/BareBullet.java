package dev.ballast.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

final class BareBullet implements Runner {
    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final List<PhysicsRigidBody> bodies = new ArrayList<>();

    BareBullet(Layout layout) {
        space.setGravity(new Vector3f(0, GRAVITY, 0));
        space.setForceUpdateAllAabbs(false);
        space.getSolverInfo().setNumIterations(layout.links().isEmpty() ? 20 : 50);
        space.getSolverInfo().setSplitImpulseThreshold(-0.005f);
        Map<Vector3dc, BoxCollisionShape> shapes = new HashMap<>();
        List<PhysicsRigidBody> all = new ArrayList<>();
        for (Block block : layout.blocks()) {
            PhysicsRigidBody body = new PhysicsRigidBody(
                    shapes.computeIfAbsent(block.size(), BareBullet::box),
                    block.moves() ? (float) block.massIn(Dimension.THREE_D) : 0);
            body.setPhysicsLocation(vector(block.position()));
            // Bullet multiplies two frictions.
            body.setFriction((float) Math.sqrt(block.friction()));
            if (block.moves()) {
                body.setLinearVelocity(new Vector3f((float) block.speed(), 0, 0));
                body.setSleepingThresholds(0.05f, 0.1f);
                body.setEnableSleep(block.role() == Block.Role.RESTING);
                bodies.add(body);
            }
            space.addCollisionObject(body);
            all.add(body);
        }
        layout.links().forEach(link -> join(link, all.get(link.first()), all.get(link.second())));
    }

    /** A figure's limbs lie along X or Y, so a ball joint has the same range about each of the world's axes. */
    private void join(Link link, PhysicsRigidBody first, PhysicsRigidBody second) {
        Vector3f anchor = vector(link.anchor());
        New6Dof joint = new New6Dof(
                first,
                second,
                anchor.subtract(first.getPhysicsLocation(null)),
                anchor.subtract(second.getPhysicsLocation(null)),
                new Matrix3f(),
                new Matrix3f(),
                RotationOrder.XYZ);
        for (int axis = 0; axis < 3; axis++) {
            boolean turns = link.isBall() || axis == 2;
            // Bullet counts these angles the other way round.
            joint.set(MotorParam.LowerLimit, 3 + axis, turns ? (float) -link.most() : 0);
            joint.set(MotorParam.UpperLimit, 3 + axis, turns ? (float) -link.least() : 0);
        }
        joint.setCollisionBetweenLinkedBodies(false);
        space.addJoint(joint);
    }

    private static BoxCollisionShape box(Vector3dc size) {
        BoxCollisionShape box = new BoxCollisionShape(vector(size).mult(0.5f));
        box.setMargin(0.02f);
        return box;
    }

    private static Vector3f vector(Vector3dc vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    @Override
    public void step() {
        space.update(STEP, 0);
    }

    @Override
    public double meanHeight() {
        return bodies.stream()
                .mapToDouble(body -> body.getPhysicsLocation(null).y)
                .average()
                .orElseThrow();
    }

    @Override
    public int awakeBodies() {
        return (int) bodies.stream().filter(PhysicsRigidBody::isActive).count();
    }

    @Override
    public void close() {
        space.destroy();
    }
}
