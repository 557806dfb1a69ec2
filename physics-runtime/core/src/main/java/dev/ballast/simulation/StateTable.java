package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import java.util.Arrays;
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

    /** Returns a table with the present states of these bodies. A removed body's row stays until its slot is reused. */
    StateTable with(List<LiveBody> changed, int slots) {
        Row[][] copy = Arrays.copyOf(pages, (slots + PAGE - 1) / PAGE);
        Arrays.fill(copy, pages.length, copy.length, BLANK);
        for (LiveBody body : changed) {
            int page = body.slot / PAGE;
            if (copy[page] == page(page)) {
                copy[page] = copy[page].clone();
            }
            copy[page][body.slot % PAGE] = new Row(body.id, body.state());
        }
        return new StateTable(copy);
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
