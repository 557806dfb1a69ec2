package dev.ballast.benchmarks;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;

final class BareBox2d implements Runner {
    /** Box2D wraps a polygon in a skin, so the backend makes it this much smaller, or each box would be 1.5 cm too large. */
    private static final double INSET = 0.0075;

    private final World world = new World(new Vector2(0, GRAVITY), true);
    private final List<Body> bodies = new ArrayList<>();

    BareBox2d(Layout layout) {
        PolygonShape shape = new PolygonShape();
        MassData mass = new MassData();
        List<Body> all = new ArrayList<>();
        for (Block block : layout.blocks()) {
            BodyDef definition = new BodyDef();
            definition.type = block.moves() ? BodyDef.BodyType.DynamicBody : BodyDef.BodyType.StaticBody;
            definition.position.set(
                    (float) block.position().x(), (float) block.position().y());
            definition.linearVelocity.set((float) block.speed(), 0);
            definition.allowSleep = block.role() != Block.Role.AWAKE;
            float x = (float) (block.size().x() / 2 - INSET);
            float y = (float) (block.size().y() / 2 - INSET);
            shape.set(new float[] {-x, -y, x, -y, x, y, -x, y});
            Body body = world.createBody(definition);
            body.createFixture(shape, 0).setFriction((float) block.friction());
            all.add(body);
            if (block.moves()) {
                mass.mass = (float) block.massIn(Dimension.TWO_D);
                mass.I = mass.mass
                        * (float) Vector2d.lengthSquared(
                                block.size().x(), block.size().y())
                        / 12;
                body.setMassData(mass);
                bodies.add(body);
            }
        }
        shape.dispose();
        for (Link link : layout.links()) {
            RevoluteJointDef hinge = new RevoluteJointDef();
            hinge.initialize(
                    all.get(link.first()),
                    all.get(link.second()),
                    new Vector2((float) link.anchor().x(), (float) link.anchor().y()));
            hinge.enableLimit = true;
            hinge.lowerAngle = (float) link.least();
            hinge.upperAngle = (float) link.most();
            world.createJoint(hinge);
        }
    }

    @Override
    public void step() {
        world.step(STEP, 8, 3);
    }

    @Override
    public double meanHeight() {
        return bodies.stream()
                .mapToDouble(body -> body.getPosition().y)
                .average()
                .orElseThrow();
    }

    @Override
    public int awakeBodies() {
        return (int) bodies.stream().filter(Body::isAwake).count();
    }

    @Override
    public void close() {
        world.dispose();
    }
}
