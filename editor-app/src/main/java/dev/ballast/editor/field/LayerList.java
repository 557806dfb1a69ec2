package dev.ballast.editor.field;

import dev.ballast.project.Layers;
import dev.ballast.scene.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stored list of layers, read with a project's names: the set that it means, and the entries that mean nothing. */
record LayerList(Layers layers, int set, List<Object> unknown) {
    static LayerList read(Object data, Layers layers) {
        int set = 0;
        List<Object> unknown = new ArrayList<>();
        for (Object entry : (List<?>) data) {
            OptionalInt layer = layers.find(textOf(entry));
            if (layer.isPresent()) {
                set |= 1 << layer.getAsInt();
            } else {
                unknown.add(entry);
            }
        }
        return new LayerList(layers, set, unknown);
    }

    static String textOf(Object entry) {
        return entry instanceof Double number ? Data.format(number) : entry.toString();
    }

    boolean has(int layer) {
        return (set >> layer & 1) != 0;
    }

    /** Tells whether a layer is among the few that are in the set, or the few that are not. */
    boolean singlesOut(int layer) {
        return has(layer) != hasMost();
    }

    private boolean hasMost() {
        return Integer.bitCount(set) > Layers.COUNT / 2;
    }

    LayerList with(int layer, boolean on) {
        return new LayerList(layers, on ? set | 1 << layer : set & ~(1 << layer), unknown);
    }

    LayerList withUnknown(Object entry, boolean on) {
        return new LayerList(
                layers,
                set,
                Stream.concat(
                                unknown.stream().filter(other -> !other.equals(entry)),
                                on ? Stream.of(entry) : Stream.empty())
                        .toList());
    }

    /** Returns the list to store. Layer 0 alone goes by its number, as in the default, so that files leave it out. */
    List<Object> data() {
        return set == 1 && unknown.isEmpty()
                ? List.of(0.0)
                : Stream.concat(layers.namesOf(set).stream(), unknown.stream()).toList();
    }

    String summary() {
        boolean most = hasMost();
        String known =
                set == -1 ? "All" : (most ? "All but " : "") + String.join(", ", layers.namesOf(most ? ~set : set));
        String text = Stream.concat(Stream.of(known), unknown.stream().map(entry -> "Missing: " + textOf(entry)))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? "None" : text;
    }
}
