package dev.ballast.editor.keep;

import java.util.Locale;

/** A value as the page shows it. A quiet one is not stored: it is a default, or there is none. */
record Wording(String text, boolean quiet) {
    static final Wording NOTHING = quiet("");

    static Wording of(String text) {
        return new Wording(text, false);
    }

    static Wording quiet(String text) {
        return new Wording(text, true);
    }

    static String count(long number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }
}
