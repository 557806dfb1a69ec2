package dev.ballast.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

final class BareDyn4j implements Runner {
    private final World<Body> world = new World<>();
    private final List<Body> bodies = new ArrayList<>();

    BareDyn4j(Layout layout) {
        world.setGravity(0, GRAVITY);
        world.getSettings().setVelocityConstraintSolverIterations(10);
        world.getSettings().setPositionConstraintSolverIterations(3);
        world.getSettings().setMaximumAtRestLinearVelocity(0.03);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        for (Block block : layout.blocks()) {
            Body body = new Body();
            body.addFixture(
                    Geometry.createRectangle(block.size().x(), block.size().y()), 1, block.friction(), 0);
            body.setMass(block.moves() ? MassType.NORMAL : MassType.INFINITE);
            body.translate(block.position().x(), block.position().y());
            body.setLinearVelocity(block.speed(), 0);
            body.setAngularDamping(0);
            body.setAtRestDetectionEnabled(block.role() != Block.Role.AWAKE);
            world.addBody(body);
            if (block.moves()) {
                bodies.add(body);
            }
        }
        for (Link link : layout.links()) {
            RevoluteJoint<Body> hinge = new RevoluteJoint<>(
                    world.getBody(link.second()),
                    world.getBody(link.first()),
                    new Vector2(link.anchor().x(), link.anchor().y()));
            hinge.setLimitsEnabled(link.least(), link.most());
            world.addJoint(hinge);
        }
    }

    @Override
    public void step() {
        world.step(1, STEP);
    }

    @Override
    public double meanHeight() {
        return bodies.stream()
                .mapToDouble(body -> body.getTransform().getTranslationY())
                .average()
                .orElseThrow();
    }

    @Override
    public int awakeBodies() {
        return (int) bodies.stream().filter(body -> !body.isAtRest()).count();
    }

    @Override
    public void close() {
        world.removeAllBodies();
    }
}
