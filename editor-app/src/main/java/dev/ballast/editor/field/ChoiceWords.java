package dev.ballast.editor.field;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.scene.ValueType;
import dev.ballast.scene.internal.Spelling;
import java.util.Map;
import java.util.stream.Collectors;

/** Names a choice as the tools and menus do, where files have another word for it. */
public final class ChoiceWords {
    private static final Map<String, String> JOINTS =
            Map.of("revolute", "Hinge", "prismatic", "Slider", "spherical", "Ball", "sixDof", "Six-axis");
    private static final Map<String, String> FLAT_SHAPES = Map.of("sphere", "Circle");

    private ChoiceWords() {}

    /** Returns the label of a choice, for entities that are all 2D or not. */
    public static String label(ValueType<?> type, String choice, boolean flat) {
        return otherWords(type, flat).getOrDefault(choice, Spelling.label(choice));
    }

    /** Returns a tooltip's line that gives the files' words; it is empty where they are the same. */
    static String inFiles(ValueType<?> type, boolean flat) {
        Map<String, String> words = otherWords(type, flat);
        return words.isEmpty()
                ? ""
                : type.choices().stream()
                        .filter(words::containsKey)
                        .map(choice -> words.get(choice) + " is " + choice)
                        .collect(Collectors.joining(", ", "\nIn files: ", ""));
    }

    private static Map<String, String> otherWords(ValueType<?> type, boolean flat) {
        if (type.choices().equals(Joint.KIND.type().choices())) {
            return JOINTS;
        }
        return flat && type.choices().equals(Collider.SHAPE.type().choices()) ? FLAT_SHAPES : Map.of();
    }
}
