package dev.ballast.editor.files;

/** The text on a clipboard, which is empty where that holds something else. */
public interface TextClipboard {
    String text();

    void setText(String text);
}
