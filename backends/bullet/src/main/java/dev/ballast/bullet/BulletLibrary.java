package dev.ballast.bullet;

import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.util.NativeLibrary;
import dev.ballast.backend.NativeLibraries;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Loads the native library, once for the process. */
final class BulletLibrary {

    /** Held, because a logger that is collected forgets its level. */
    private static final Logger BINDING_LOG = Logger.getLogger("com.jme3");

    private static boolean loaded;

    private BulletLibrary() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        BINDING_LOG.setLevel(Level.WARNING);
        // Under -ea the binding refuses to report a negative impulse, or a body that has gone non-finite.
        BulletLibrary.class.getClassLoader().setPackageAssertionStatus("com.jme3.bullet", false);
        String resource = resource(System.getProperty("os.name"), System.getProperty("os.arch"));
        NativeLibraries.load(BulletLibrary.class, resource, path -> System.load(path));
        NativeLibrary.setStartupMessageEnabled(false);
        PhysicsBody.setDeactivationDeadline(0.5f);
        loaded = true;
    }

    static String resource(String system, String architecture) {
        String processor = switch (architecture) {
            case "amd64" -> "x86_64";
            case "aarch64" -> "arm64";
            default -> architecture;
        };
        if (system.startsWith("Windows")) {
            return "native/windows/" + processor + "/bulletjme.dll";
        }
        return system.startsWith("Mac")
                ? "native/osx/" + processor + "/libbulletjme.dylib"
                : "native/linux/" + processor + "/libbulletjme.so";
    }
}
