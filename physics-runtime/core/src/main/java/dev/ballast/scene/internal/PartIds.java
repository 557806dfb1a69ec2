package dev.ballast.scene.internal;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Translates between a scene's ids and those inside one owner, where {@code ../id} names an entity outside it. */
public final class PartIds {
    /** The key among an owner's overrides that stands for the owner itself, as the parent of its topmost parts. */
    public static final String OWNER = ".";

    /** The own key of an authored entity that lies below a part. In the authored scene, its parent is the part's owner. */
    public static final String BELOW = "below";

    private static final String OUTSIDE = "../";

    private PartIds() {}

    public static String of(String owner, String part) {
        return owner + "/" + part;
    }

    public static String inward(String owner, String id) {
        if (id.isEmpty()) {
            return id;
        }
        return id.startsWith(owner + "/") ? id.substring(owner.length() + 1) : OUTSIDE + id;
    }

    /** An id that is none of the parts is left as it is, so a generator may name an entity outside. */
    public static String outward(String owner, Predicate<String> isPart, String id) {
        if (id.startsWith(OUTSIDE)) {
            return id.substring(OUTSIDE.length());
        }
        return isPart.test(id) ? of(owner, id) : id;
    }

    /** Replaces an id, or else the longest beginning of it that is an owner's and has a replacement. */
    public static String follow(String id, UnaryOperator<String> replacement) {
        for (int end = id.length(); end > 0; end = id.lastIndexOf('/', end - 1)) {
            String start = id.substring(0, end);
            String replaced = replacement.apply(start);
            if (!replaced.equals(start)) {
                return replaced + id.substring(end);
            }
        }
        return id;
    }

    /** Returns the id of the entity that generated this one, and may itself be generated. */
    public static String maker(String generatedId) {
        return generatedId.substring(0, generatedId.lastIndexOf('/'));
    }

    public static int depth(String part) {
        return (int) part.chars().filter(letter -> letter == '/').count();
    }
}
