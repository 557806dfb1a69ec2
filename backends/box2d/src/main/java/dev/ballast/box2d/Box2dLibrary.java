package dev.ballast.box2d;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.SharedLibraryLoader;
import dev.ballast.backend.NativeLibraries;

/** Loads and starts the native libraries, once for the process. */
final class Box2dLibrary {
    private static boolean loaded;

    private Box2dLibrary() {}

    static synchronized void load() {
        if (!loaded) {
            unpack("gdx");
            unpack("gdx-box2d");
            GdxNativesLoader.load();
            Box2D.init();
            fillStaticTables();
            loaded = true;
        }
    }

    /** Comes before libGDX's own loader, which leaves files at a known path in the shared temporary folder. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the lock that libGDX takes to load a library.
    private static void unpack(String library) {
        String resource = new SharedLibraryLoader().mapLibraryName(library);
        synchronized (SharedLibraryLoader.class) {
            // A libGDX game may have loaded it already, or may ship it in a way of its own.
            if (!SharedLibraryLoader.isLoaded(library) && Box2dLibrary.class.getResource("/" + resource) != null) {
                NativeLibraries.load(Box2dLibrary.class, resource, path -> System.load(path));
                SharedLibraryLoader.setLoaded(library);
            }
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
