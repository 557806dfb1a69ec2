package dev.ballast.formats.internal.rube;

/** Box2D's collision filter. Within one group, the group's sign decides; otherwise the bits do. */
record Filter(int category, int mask, int group) {
    static final int BITS = 16;
    static final int ALL = 0xffff;
    static final Filter UNTOUCHABLE = new Filter(1, 0, 0);

    static Filter of(Fields fixture) {
        return new Filter(
                fixture.integer("filter-categoryBits", 1) & ALL, fixture.integer("filter-maskBits", ALL) & ALL, (short)
                        fixture.integer("filter-groupIndex", 0));
    }

    boolean touches(Filter other) {
        return (group != 0 && group == other.group) ? group > 0 : bitsMeet(other);
    }

    boolean bitsMeet(Filter other) {
        return (category & other.mask) != 0 && (mask & other.category) != 0;
    }
}
