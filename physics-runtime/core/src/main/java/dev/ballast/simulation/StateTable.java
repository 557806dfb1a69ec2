package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** The bodies' states by slot, in pages, so that a frame shares every page in which nothing moved with the one before. */
final class StateTable {
    static final StateTable EMPTY = new StateTable(new Row[0][]);

    private static final int PAGE = 128;
    private static final Row[] BLANK = new Row[PAGE];

    record Row(String id, BodyState state) {}

    private final Row[][] pages;

    private StateTable(Row[][] pages) {
        this.pages = pages;
    }

    BodyState at(int slot) {
        return pages[slot / PAGE][slot % PAGE].state();
    }

    /** Returns a table without these slots, and then with the present states of these bodies. */
    StateTable with(BitSet vacated, List<LiveBody> changed, int slots) {
        Row[][] copy = Arrays.copyOf(pages, (slots + PAGE - 1) / PAGE);
        Arrays.fill(copy, pages.length, copy.length, BLANK);
        vacated.stream().forEach(slot -> ownPage(copy, slot)[slot % PAGE] = null);
        for (LiveBody body : changed) {
            ownPage(copy, body.slot)[body.slot % PAGE] = new Row(body.id, body.state());
        }
        return new StateTable(copy);
    }

    private Row[] ownPage(Row[][] copy, int slot) {
        int page = slot / PAGE;
        if (copy[page] == page(page)) {
            copy[page] = copy[page].clone();
        }
        return copy[page];
    }

    void forEachDifferingFrom(StateTable other, Consumer<Row> action) {
        for (int page = 0; page < pages.length; page++) {
            Row[] mine = pages[page];
            Row[] theirs = other.page(page);
            for (int i = 0; mine != theirs && i < PAGE; i++) {
                if (mine[i] != theirs[i] && mine[i] != null) {
                    action.accept(mine[i]);
                }
            }
        }
    }

    private Row[] page(int index) {
        return index < pages.length ? pages[index] : BLANK;
    }
}
