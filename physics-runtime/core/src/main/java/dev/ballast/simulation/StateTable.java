package dev.ballast.simulation;

import dev.ballast.backend.BodyState;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The bodies' states by slot, in pages, so that a frame shares every page in which nothing moved with the one before. */
final class StateTable {
    static final StateTable EMPTY = new StateTable(new Row[0][]);

    private static final int PAGE = 128;
    private static final Row[] BLANK = new Row[PAGE];

    record Row(String id, BodyState state) {}

    /** The next table. It copies a page of the last one when it first writes to it. */
    static final class Draft {
        private StateTable last = EMPTY;
        private Row[][] pages = last.pages;

        void set(int slot, @Nullable Row row) {
            int page = slot / PAGE;
            if (pages == last.pages || page >= pages.length) {
                int known = pages.length;
                pages = Arrays.copyOf(pages, Math.max(known, page + 1));
                Arrays.fill(pages, known, pages.length, BLANK);
            }
            if (pages[page] == last.page(page)) {
                pages[page] = pages[page].clone();
            }
            pages[page][slot % PAGE] = row;
        }

        StateTable publish() {
            if (pages != last.pages) {
                last = new StateTable(pages);
            }
            return last;
        }
    }

    private final Row[][] pages;

    private StateTable(Row[][] pages) {
        this.pages = pages;
    }

    BodyState at(int slot) {
        return pages[slot / PAGE][slot % PAGE].state();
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
