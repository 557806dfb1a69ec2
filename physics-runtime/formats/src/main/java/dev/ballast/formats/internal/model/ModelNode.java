package dev.ballast.formats.internal.model;

/** A node of a model's hierarchy. */
public final class ModelNode {
    public static final int NO_PARENT = -1;

    private final String name;
    private final int parent;
    private final Transform rest;

    private final int indexInFile;
    private final boolean inScene;

    ModelNode(String name, int parent, Transform rest, int indexInFile, boolean inScene) {
        this.indexInFile = indexInFile;
        this.inScene = inScene;
        this.name = name;
        this.parent = parent;
        this.rest = rest;
    }

    /** Returns its name, which no other node of the model has. */
    public String name() {
        return name;
    }

    /** Returns its parent's index, which is less than its own, or {@link #NO_PARENT}. */
    public int parent() {
        return parent;
    }

    /** Returns its place in its parent when no clip plays. */
    public Transform rest() {
        return rest;
    }

    /** Returns the number by which its file names it. */
    public int indexInFile() {
        return indexInFile;
    }

    /** Tells whether it belongs to the file's default scene. */
    public boolean isInScene() {
        return inScene;
    }
}
