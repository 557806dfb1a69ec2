package dev.ballast.formats.internal.draft;

import java.util.Locale;

/** How much physics a file holds. */
public record Census(long bodies, long colliders, long joints) {
    /** Returns such as "3 bodies, 4 colliders and 1 joint". */
    public String inWords() {
        return count(bodies, "body", "bodies") + ", " + count(colliders, "collider", "colliders") + " and "
                + count(joints, "joint", "joints");
    }

    private static String count(long number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }
}
