package dev.ballast.file.internal;

import java.io.IOException;
import java.io.Reader;

/**
 * Mends two things on the way to the JSON parser: the no-break spaces that indent text pasted from a web page, and
 * {@link Backslashes}. It holds back no more than one string.
 */
final class MendedJson extends Reader {
    private enum Place {
        OUTSIDE,
        LINE_COMMENT,
        BLOCK_COMMENT,
        STRING
    }

    private final Reader typed;
    private final char[] buffer = new char[4096];
    private final StringBuilder mended = new StringBuilder();
    private Place place = Place.OUTSIDE;
    private int handedOut;
    private int stringStart;
    private char quote;
    private boolean hasBackslash;

    /** The last character, or 0 where that has been used up as half of a pair. */
    private char previous;

    MendedJson(Reader typed) {
        this.typed = typed;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (handedOut == settled()) {
            if (!fill() && mended.isEmpty()) {
                return -1;
            }
        }
        int count = Math.min(length, settled() - handedOut);
        mended.getChars(handedOut, handedOut + count, into, offset);
        handedOut += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        typed.close();
    }

    private int settled() {
        return place == Place.STRING ? stringStart : mended.length();
    }

    private boolean fill() throws IOException {
        if (handedOut > 0) {
            mended.delete(0, handedOut);
            stringStart = 0;
            handedOut = 0;
        }
        int count = typed.read(buffer);
        if (count < 0) {
            place = Place.OUTSIDE;
            return false;
        }
        int copied = 0;
        for (int i = 0; i < count; i++) {
            char next = buffer[i];
            if (next > '/' && next != '\\' && next != '\u00A0') {
                previous = next;
            } else if (place != Place.STRING) {
                buffer[i] = next == '\u00A0' ? ' ' : next;
                betweenStrings(next, mended.length() + i - copied);
            } else if (endsString(next) && hasBackslash) {
                mended.append(buffer, copied, i + 1 - copied);
                copied = i + 1;
                mended.replace(stringStart, mended.length(), Backslashes.mended(mended.substring(stringStart)));
            }
        }
        mended.append(new String(buffer, copied, count - copied));
        return true;
    }

    private boolean endsString(char next) {
        boolean escaped = previous == '\\';
        hasBackslash |= next == '\\';
        previous = escaped ? 0 : next;
        if (next == '\n' || (next == quote && !escaped)) {
            place = Place.OUTSIDE;
        }
        return place == Place.OUTSIDE;
    }

    private void betweenStrings(char next, int position) {
        Place before = place;
        if (place == Place.OUTSIDE) {
            place = opened(next);
            quote = next;
            stringStart = position;
            hasBackslash = false;
        } else if (place == Place.LINE_COMMENT ? next == '\n' || next == '\r' : previous == '*' && next == '/') {
            place = Place.OUTSIDE;
        }
        previous = place == before ? next : 0;
    }

    private Place opened(char next) {
        return switch (next) {
            case '"', '\'' -> Place.STRING;
            case '#' -> Place.LINE_COMMENT;
            case '/' -> previous == '/' ? Place.LINE_COMMENT : Place.OUTSIDE;
            case '*' -> previous == '/' ? Place.BLOCK_COMMENT : Place.OUTSIDE;
            default -> Place.OUTSIDE;
        };
    }
}
