package dev.ballast.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

final class BareBullet implements Runner {
    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final List<PhysicsRigidBody> bodies = new ArrayList<>();

    BareBullet(List<Block> blocks) {
        space.setGravity(new Vector3f(0, GRAVITY, 0));
        space.setForceUpdateAllAabbs(false);
        space.getSolverInfo().setNumIterations(20);
        space.getSolverInfo().setSplitImpulseThreshold(-0.005f);
        Map<Vector3dc, BoxCollisionShape> shapes = new HashMap<>();
        for (Block block : blocks) {
            PhysicsRigidBody body =
                    new PhysicsRigidBody(shapes.computeIfAbsent(block.size(), BareBullet::box), block.moves() ? 1 : 0);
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
        }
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
