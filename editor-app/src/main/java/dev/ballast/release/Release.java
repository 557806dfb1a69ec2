package dev.ballast.release;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** What the build wrote into a resource. */
public final class Release {
    private Release() {}

    /** Returns the name and the version, such as "Ballast 1.2.0". */
    public static String title() {
        Properties build = new Properties();
        try (InputStream in = Release.class.getResourceAsStream("build.properties")) {
            build.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "Ballast " + build.getProperty("version");
    }
}
