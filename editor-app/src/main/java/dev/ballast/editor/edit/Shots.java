package dev.ballast.editor.edit;

/** The balls that are fired at a running scene. They belong to that run, and are never kept. */
public final class Shots {
    private static final String PREFIX = "shot-";

    private Shots() {}
    /** Tells whether an entity is a fired ball, or the group that holds them. */
    public static boolean isShot(String id) {
        return id.startsWith(PREFIX);
    }
}
