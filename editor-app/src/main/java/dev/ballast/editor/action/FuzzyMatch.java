package dev.ballast.editor.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the letters of a typed word are found in a text, in order, and how good a match that is.
 *
 * @param letters the indices of the matched letters, rising
 */
record FuzzyMatch(int score, List<Integer> letters) {
    private static final int FIRST_LETTER = 4;
    private static final int WORD_START = 8;
    private static final int NEXT_LETTER = 9;

    /** Finds the best match. Letters may be skipped, but a later word is entered only at its start. */
    static Optional<FuzzyMatch> of(String word, String text) {
        List<FuzzyMatch> partial = List.of(new FuzzyMatch(0, List.of()));
        for (int i = 0; i < word.length(); i++) {
            char letter = word.charAt(i);
            List<FuzzyMatch> longer = new ArrayList<>();
            for (int at = 0; at < text.length(); at++) {
                if (Character.toLowerCase(text.charAt(at)) == Character.toLowerCase(letter)) {
                    int index = at;
                    best(partial.stream().flatMap(match -> match.extended(text, index).stream()))
                            .ifPresent(longer::add);
                }
            }
            partial = longer;
        }
        return best(partial.stream().map(match -> match.favouringWords(text)));
    }

    /** The unbroken start of a word is far likelier to be meant than letters picked from several. */
    private FuzzyMatch favouringWords(String text) {
        boolean unbroken = !letters.isEmpty()
                && startsWord(text, letters.get(0))
                && letters.get(letters.size() - 1) - letters.get(0) == letters.size() - 1;
        return unbroken ? new FuzzyMatch(2 * score, letters) : this;
    }

    private static boolean startsWord(String text, int index) {
        return index == 0 || !Character.isLetterOrDigit(text.charAt(index - 1));
    }

    private Optional<FuzzyMatch> extended(String text, int index) {
        int last = letters.isEmpty() ? -1 : letters.get(letters.size() - 1);
        if (index <= last) {
            return Optional.empty();
        }
        int gain;
        if (!letters.isEmpty() && index == last + 1) {
            gain = NEXT_LETTER;
        } else if (index == 0) {
            gain = WORD_START + FIRST_LETTER;
        } else if (startsWord(text, index)) {
            gain = WORD_START;
        } else if (letters.isEmpty() || text.lastIndexOf(' ', index) <= last) {
            gain = 0;
        } else {
            return Optional.empty();
        }
        return Optional.of(new FuzzyMatch(
                score + gain, Stream.concat(letters.stream(), Stream.of(index)).toList()));
    }

    private static Optional<FuzzyMatch> best(Stream<FuzzyMatch> matches) {
        return matches.max(Comparator.comparingInt(FuzzyMatch::score));
    }
}
