package dev.ballast.formats.exchange;

import java.util.List;

/** A scene as another tool's file. Nothing has been written yet. */
public final class Export {
    private final byte[] bytes;
    private final String contents;
    private final List<String> notes;

    Export(byte[] bytes, String contents, List<String> notes) {
        this.bytes = bytes;
        this.contents = contents;
        this.notes = notes;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** Returns what the file holds, such as "3 bodies, 4 colliders and 1 joint". */
    public String contents() {
        return contents;
    }

    /** Returns a sentence for the user about each thing that was approximated or left out. */
    public List<String> notes() {
        return notes;
    }
}
