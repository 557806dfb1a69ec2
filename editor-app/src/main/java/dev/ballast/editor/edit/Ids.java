package dev.ballast.editor.edit;

import dev.ballast.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Makes short random ids, so that entities added on two branches do not clash when those are merged. */
final class Ids {
    /** No vowels, so that no id spells a word, and nothing that is easily misread. */
    private static final String ALPHABET = "bcdfghjkmnpqrstvwxz23456789";

    private static final int LENGTH = 7;

    private Ids() {}

    /** Returns, for each of these ids, a new one that the scene does not have. */
    static Map<String, String> replacing(List<String> ids, Scene scene) {
        Map<String, String> replacements = new HashMap<>();
        Set<String> issued = new HashSet<>();
        for (String id : ids) {
            String fresh;
            do {
                fresh = random();
            } while (scene.contains(fresh) || !issued.add(fresh));
            replacements.put(id, fresh);
        }
        return replacements;
    }

    static String fresh(Scene scene) {
        return Objects.requireNonNull(replacing(List.of(""), scene).get(""));
    }

    private static String random() {
        StringBuilder id = new StringBuilder();
        ThreadLocalRandom.current().ints(LENGTH, 0, ALPHABET.length()).forEach(i -> id.append(ALPHABET.charAt(i)));
        return id.toString();
    }
}
