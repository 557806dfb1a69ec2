package dev.ballast.jolt;

import com.github.stephengold.joltjni.Jolt;
import dev.ballast.backend.NativeLibraries;

/** Loads and starts the native library, once for the process. */
final class JoltLibrary {
    private static boolean loaded;

    private JoltLibrary() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        String resource = resource(System.getProperty("os.name"), System.getProperty("os.arch"));
        NativeLibraries.load(JoltLibrary.class, resource, path -> System.load(path));
        // The binding's Cleaner is never started: together with close() it frees objects twice.
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultAssertCallback();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
        loaded = true;
    }

    static String resource(String system, String architecture) {
        String processor = architecture.equals("amd64") || architecture.equals("x86_64") ? "x86-64" : architecture;
        String folder = "/" + processor + "/com/github/stephengold/";
        if (system.startsWith("Windows")) {
            return "windows" + folder + "joltjni.dll";
        }
        return system.startsWith("Mac") ? "osx" + folder + "libjoltjni.dylib" : "linux" + folder + "libjoltjni.so";
    }
}
