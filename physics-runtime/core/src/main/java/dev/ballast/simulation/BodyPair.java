package dev.ballast.simulation;

/** The ids of two bodies, the lesser first. */
record BodyPair(String a, String b) implements Comparable<BodyPair> {
    static BodyPair of(LiveBody one, LiveBody other) {
        return one.id.compareTo(other.id) < 0 ? new BodyPair(one.id, other.id) : new BodyPair(other.id, one.id);
    }

    @Override
    public int compareTo(BodyPair other) {
        return a.equals(other.a) ? b.compareTo(other.b) : a.compareTo(other.a);
    }
}
