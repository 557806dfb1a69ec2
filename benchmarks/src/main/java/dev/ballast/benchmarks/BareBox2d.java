package dev.ballast.benchmarks;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import java.util.ArrayList;
import java.util.List;

final class BareBox2d implements Runner {
    /** Box2D wraps a polygon in a skin, so the backend makes it this much smaller, or each box would be 1.5 cm too large. */
    private static final double INSET = 0.0075;

    private final World world = new World(new Vector2(0, GRAVITY), true);
    private final List<Body> bodies = new ArrayList<>();

    BareBox2d(List<Block> blocks) {
        PolygonShape shape = new PolygonShape();
        MassData unitBox = new MassData();
        unitBox.mass = 1;
        unitBox.I = 1 / 6f;
        for (Block block : blocks) {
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
            if (block.moves()) {
                body.setMassData(unitBox);
                bodies.add(body);
            }
        }
        shape.dispose();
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
