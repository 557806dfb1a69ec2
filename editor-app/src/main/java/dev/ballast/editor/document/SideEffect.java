package dev.ballast.editor.document;

/** What an edit did outside the scene, such as writing a prefab's file: how to take that back, and to do it again. */
public record SideEffect(Runnable undo, Runnable redo) {
    public static final SideEffect NONE = new SideEffect(() -> {}, () -> {});
}
