package dev.ballast.formats.internal.model;

/**
 * A node of a model's hierarchy.
 *
 * @param name which no other node of the model has
 * @param parent its parent's index, which is less than its own, or {@link #NO_PARENT}
 * @param rest its place in its parent when no clip plays
 * @param indexInFile the number by which its file names it
 * @param isInScene whether it belongs to the file's default scene
 */
public record ModelNode(String name, int parent, Transform rest, int indexInFile, boolean isInScene) {
    public static final int NO_PARENT = -1;
}
