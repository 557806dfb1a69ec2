package dev.ballast.ragdoll.internal.anatomy;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a node's name tells of it, in the habits of Mixamo, Unreal, Blender and their like. A name may tell nothing. */
final class NodeName {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    private static final Set<String> CONTROLS = words("ik fk pole target ctrl control mch org vis wgt");
    private static final Set<String> DETAILS =
            words("twist roll share corrective end leaf nub top finger thumb index pinky eye jaw ear tongue breast");
    private static final Set<String> CARRIED =
            words("weapon sword shield axe spear staff gun rifle quiver scabbard holster prop");
    private static final Set<String> ATTACHED =
            words("slot handslot socket attach cape cloak hair ponytail skirt dress cloth coat scarf");

    /** The first that fits counts. */
    enum Meaning {
        CLAVICLE("clavicle collar collarbone shoulder scapula"),
        FOREARM("forearm lowerarm elbow"),
        UPPER_ARM("upperarm uparm"),
        HAND("hand"),
        WRIST("wrist"),
        THIGH("thigh upperleg upleg"),
        SHIN("shin calf lowerleg knee"),
        FOOT("foot ankle"),
        ARM("arm"),
        LEG("leg"),
        TAIL("tail"),
        HEAD("head skull"),
        NECK("neck"),
        TRUNK("hips hip pelvis spine chest torso"),
        NONE("");

        private final String spellings;

        Meaning(String spellings) {
            this.spellings = spellings;
        }
    }

    private final Set<String> words = new HashSet<>();
    private final Meaning meaning;

    NodeName(String name) {
        String last = "";
        for (String word : BETWEEN_WORDS
                .splitAsStream(name.substring(name.lastIndexOf(':') + 1))
                .filter(word -> !word.isEmpty())
                .toList()) {
            String lower = word.toLowerCase(Locale.ROOT);
            words.add(lower);
            words.add(last + lower);
            last = lower;
        }
        meaning = Arrays.stream(Meaning.values())
                .filter(each -> says(words(each.spellings)))
                .findFirst()
                .orElse(Meaning.NONE);
    }

    boolean means(Meaning... meanings) {
        return !isDetail() && List.of(meanings).contains(meaning);
    }

    /** Returns 1 for left, -1 for right, and otherwise 0. */
    int side() {
        return (says(Set.of("left", "l")) ? 1 : 0) - (says(Set.of("right", "r")) ? 1 : 0);
    }

    boolean isFront() {
        return says(Set.of("front", "foreleg"));
    }

    boolean isControl() {
        return says(CONTROLS);
    }

    /** Tells whether it is flesh that needs no body of its own. Character Creator's only neck bones are named as twists. */
    boolean isDetail() {
        return says(DETAILS) && meaning != Meaning.NECK;
    }

    /** Tells whether it is something carried or worn. */
    boolean isProp() {
        return isCarried() || says(ATTACHED);
    }

    boolean isCarried() {
        return says(CARRIED);
    }

    private boolean says(Set<String> any) {
        return !Collections.disjoint(words, any);
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }
}
