package dev.ballast.formats.internal.obj;

import dev.ballast.scene.internal.SizeLimits;
import java.io.IOException;
import java.io.Reader;

/** Counts an OBJ file's triangles and keeps nothing, so that too many are refused before they fill the memory. */
final class TriangleCount {
    private int line = 1;
    private int triangles;
    private int words;
    private int wordLength;
    private boolean isFace;
    private boolean inComment;
    private boolean continues;
    private char previous;

    private TriangleCount() {}

    static void check(Reader text) throws IOException {
        TriangleCount count = new TriangleCount();
        char[] buffer = new char[8192];
        for (int read = text.read(buffer); read >= 0; read = text.read(buffer)) {
            for (int i = 0; i < read; i++) {
                count.take(buffer[i]);
            }
        }
    }

    private void take(char next) throws IOException {
        if (next == '\r' || (next == '\n' && previous != '\r')) {
            endLine();
        } else if (inComment || next == '#') {
            inComment = true;
        } else if (next <= ' ' || next == '\u00A0' || next == '\uFEFF' || next == '\\') {
            continues |= next == '\\';
            wordLength = 0;
        } else {
            extendWord(next);
        }
        previous = next;
    }

    private void endLine() {
        line++;
        words = continues ? words : 0;
        wordLength = 0;
        inComment = false;
        continues = false;
    }

    private void extendWord(char next) throws IOException {
        continues = false;
        boolean begins = wordLength++ == 0;
        words += begins ? 1 : 0;
        if (words == 1) {
            isFace = begins && (next == 'f' || next == 'F');
        } else if (begins && isFace && words > 3 && ++triangles > SizeLimits.MAX_TRIANGLES) {
            throw new IOException("line " + line + ": it has more than the limit of 5,000,000 triangles.");
        }
    }
}
