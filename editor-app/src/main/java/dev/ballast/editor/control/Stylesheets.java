package dev.ballast.editor.control;

import java.util.Objects;

/** Finds the stylesheet that lies beside a class. */
public final class Stylesheets {
    private Stylesheets() {}

    public static String of(Class<?> owner, String name) {
        return Objects.requireNonNull(owner.getResource(name)).toExternalForm();
    }
}
