package dev.ballast.scene.internal;

import java.util.Locale;

/** The one rule for names that people type. It is apart from {@code Names} because the SPI, which lies below that, needs it too. */
public final class Spelling {
    private Spelling() {}

    public static String fold(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
