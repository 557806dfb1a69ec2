package dev.ballast.formats.internal.input;

import dev.ballast.file.internal.TextFile;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/** A file's text, in whatever encoding it was saved. It can be read through more than once, and is never one string. */
public final class SourceText {
    private static final String LFS_POINTER = "version https://git-lfs";

    private final TextFile file;
    private final long blanks;
    private final String opening;

    private SourceText(TextFile file, long blanks, String opening) {
        this.file = file;
        this.blanks = blanks;
        this.opening = opening;
    }

    public static SourceText of(InputStream in) throws IOException {
        TextFile file = TextFile.read(in);
        Reader text = new BufferedReader(file.reader());
        long blanks = 0;
        int next = text.read();
        for (; Character.isWhitespace(next); next = text.read()) {
            blanks++;
        }
        StringBuilder opening = new StringBuilder();
        for (; next >= 0 && opening.length() < LFS_POINTER.length(); next = text.read()) {
            opening.append((char) next);
        }
        if (opening.isEmpty()) {
            throw new Flaw("it is empty.");
        }
        if (LFS_POINTER.contentEquals(opening)) {
            throw new Flaw("it is only a Git LFS pointer. Run \"git lfs pull\".");
        }
        return new SourceText(file, blanks, opening.toString());
    }

    /** Tells what the first character is, blanks aside. */
    public boolean opensWith(char character) {
        return opening.charAt(0) == character;
    }

    public Reader reader() throws IOException {
        return file.reader();
    }

    /** Returns the text without the blanks at its start, which XML forbids. */
    public Reader trimmedReader() throws IOException {
        Reader text = file.reader();
        if (text.skip(blanks) < blanks) {
            throw new EOFException("it is cut short.");
        }
        return text;
    }
}
