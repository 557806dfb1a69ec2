package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;

/** Loads and starts the native libraries, once for the process. */
final class Box2dLibrary {
    private static boolean loaded;

    private Box2dLibrary() {}

    static synchronized void load() {
        if (!loaded) {
            GdxNativesLoader.load();
            Box2D.init();
            fillStaticTables();
            loaded = true;
        }
    }

    /** The first world and the first contact fill tables that all threads share, and take no lock to do it. */
    private static void fillStaticTables() {
        World world = new World(new Vector2(), true);
        BodyDef body = new BodyDef();
        body.type = BodyDef.BodyType.DynamicBody;
        CircleShape circle = new CircleShape();
        circle.setRadius(1);
        world.createBody(body).createFixture(circle, 1);
        world.createBody(body).createFixture(circle, 1);
        world.step(0, 1, 1);
        circle.dispose();
        world.dispose();
    }
}
