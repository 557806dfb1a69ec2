package dev.ballast.file.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ballast.scene.internal.SizeLimits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Measures a scene file against the limits before any entity is made, as a file that is past them may not fit in memory. */
final class SceneLimits {
    static final String TOO_DEEP = "the hierarchy is deeper than the limit of " + SizeLimits.MAX_DEPTH + " levels";

    private static final int ON_THE_TRAIL = -1;
    private static final long LEAST_BYTES_OF_AN_ENTITY = 300;
    private static final long LEAST_BYTES_OF_A_TOKEN = 8;

    /** An entity, by the fingerprint of its parent's id. Its depth is 0 until it is known. */
    private static final class Link {
        final long parent;
        final int line;
        int depth;

        Link(long parent, int line) {
            this.parent = parent;
            this.line = line;
        }
    }

    /** By the fingerprints of their ids, which take the same room however long those are. */
    private final Map<Long, Link> links = new HashMap<>();

    private final List<Link> inOrder = new ArrayList<>();

    private long tokens;

    private SceneLimits() {}

    /** Goes through a scene's object. Whatever else is wrong with it is left to the reader. */
    static SceneLimits of(JsonParser parser) throws IOException {
        SceneLimits limits = new SceneLimits();
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean isEntities = parser.currentName().strip().equalsIgnoreCase("entities");
            if (parser.nextToken() == JsonToken.START_ARRAY && isEntities) {
                limits.count(parser);
            } else {
                parser.skipChildren();
            }
        }
        limits.tokens = parser.currentTokenCount();
        return limits;
    }

    void check(long bytesOfFile) throws Refusal {
        checkDepth();
        // Filling the heap to find this out takes the garbage collector half a minute.
        if (bytesOfFile + LEAST_BYTES_OF_AN_ENTITY * inOrder.size() + LEAST_BYTES_OF_A_TOKEN * tokens
                > Runtime.getRuntime().maxMemory()) {
            throw Refusal.outOfMemory();
        }
    }

    /** A cycle counts as one level here. {@link Hierarchy} breaks it, and measures what comes of that. */
    private void checkDepth() throws Refusal {
        Deque<Link> trail = new ArrayDeque<>();
        for (Link start : inOrder) {
            Link above = start;
            while (above != null && above.depth == 0) {
                above.depth = ON_THE_TRAIL;
                trail.push(above);
                above = links.get(above.parent);
            }
            boolean isCycle = above != null && above.depth == ON_THE_TRAIL;
            int depth = above == null ? 0 : above.depth;
            while (!trail.isEmpty()) {
                Link link = trail.pop();
                link.depth = isCycle ? 1 : ++depth;
                if (link.depth > SizeLimits.MAX_DEPTH) {
                    throw new Refusal(link.line, TOO_DEEP);
                }
            }
        }
    }

    private void count(JsonParser parser) throws IOException {
        for (int count = 1; parser.nextToken() != JsonToken.END_ARRAY; count++) {
            if (count > SizeLimits.MAX_ENTITIES) {
                throw new Refusal(JsonInput.lineOf(parser), "it has more than the limit of 1,000,000 entities");
            }
            if (parser.currentToken() == JsonToken.START_OBJECT) {
                note(parser);
            } else {
                parser.skipChildren();
            }
        }
    }

    private void note(JsonParser parser) throws IOException {
        int line = JsonInput.lineOf(parser);
        long id = 0;
        long parent = 0;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            boolean isText = parser.nextToken() == JsonToken.VALUE_STRING;
            if (isText && key.equalsIgnoreCase("id")) {
                id = fingerprint(parser.getText());
            } else if (isText && key.equalsIgnoreCase("parent")) {
                parent = fingerprint(parser.getText());
            }
            parser.skipChildren();
        }
        Link link = new Link(parent, line);
        if (id != 0 && links.putIfAbsent(id, link) == null) {
            inOrder.add(link);
        }
    }

    /** It is 0 for the empty id, which names nobody. */
    private static long fingerprint(String id) {
        long hash = 0;
        for (int i = 0; i < id.length(); i++) {
            hash = Long.rotateLeft((hash + id.charAt(i) + 1) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }
}
