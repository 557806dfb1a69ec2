package dev.ballast.mod.internal;

import dev.ballast.mod.ModInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts mods in order: each after those that it depends on, and otherwise by priority and then by id. */
final class LoadOrder {
    private static final Comparator<Manifest> EARLIER =
            Comparator.comparingInt(Manifest::priority).thenComparing(Manifest::id);

    private LoadOrder() {}

    /** Returns every mod of a selection's folder. Those that can be loaded are marked so, and those that have no place come last. */
    static List<FoundMod> of(ModSelection selection) throws IOException {
        Map<String, Manifest> waiting = new HashMap<>();
        List<FoundMod> unreadable = new ArrayList<>();
        for (Path folder : Manifest.foldersIn(selection.folder())) {
            try {
                Manifest manifest = Manifest.read(folder);
                Manifest first = waiting.putIfAbsent(manifest.id(), manifest);
                if (first != null) {
                    throw new IOException("The mod in " + Manifest.nameOf(first.folder()) + " has its id, " + first.id()
                            + ", already.");
                }
            } catch (IOException e) {
                Manifest unknown = new Manifest(
                        folder, Manifest.nameOf(folder), "", 0, List.of(), Optional.empty(), Credits.NONE, List.of());
                unreadable.add(new FoundMod(unknown, ModInfo.State.FAILED, String.valueOf(e.getMessage())));
            }
        }
        Map<String, FoundMod> placed = new LinkedHashMap<>();
        for (Optional<Manifest> next = next(waiting); next.isPresent(); next = next(waiting)) {
            waiting.remove(next.get().id());
            placed.put(next.get().id(), judge(next.get(), placed, selection));
        }
        Stream<FoundMod> circular = waiting.values().stream()
                .sorted(EARLIER)
                .map(manifest -> selection.off().contains(manifest.id())
                        ? turnedOff(manifest)
                        : new FoundMod(
                                manifest,
                                ModInfo.State.FAILED,
                                "Its dependencies lead in a circle: " + circleFrom(manifest, waiting) + "."));
        return Stream.of(placed.values().stream(), circular, unreadable.stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static Optional<Manifest> next(Map<String, Manifest> waiting) {
        return waiting.values().stream()
                .filter(manifest -> manifest.depends().stream().noneMatch(waiting::containsKey))
                .min(EARLIER);
    }

    private static FoundMod judge(Manifest manifest, Map<String, FoundMod> earlier, ModSelection selection) {
        if (selection.off().contains(manifest.id())) {
            return turnedOff(manifest);
        }
        Optional<String> edited = selection.edited().filter(earlier::containsKey);
        if (edited.isPresent()) {
            return new FoundMod(
                    manifest,
                    ModInfo.State.OFF,
                    "It comes after " + edited.get() + ", and is left out while that is edited.");
        }
        for (String needed : manifest.depends()) {
            FoundMod other = earlier.get(needed);
            if (other == null || !other.isApplied()) {
                boolean off = other != null && other.state() == ModInfo.State.OFF;
                return new FoundMod(
                        manifest,
                        off ? ModInfo.State.OFF : ModInfo.State.FAILED,
                        "It depends on " + needed + ", which is "
                                + (other == null ? "missing." : off ? "off." : "not loaded."));
            }
        }
        return new FoundMod(manifest, ModInfo.State.LOADED, "");
    }

    private static FoundMod turnedOff(Manifest manifest) {
        return new FoundMod(manifest, ModInfo.State.OFF, "It is turned off.");
    }

    /** Each that still waits does so for another, so following those must come round. */
    private static String circleFrom(Manifest start, Map<String, Manifest> waiting) {
        Set<String> way = new LinkedHashSet<>();
        Manifest at = start;
        while (way.add(at.id())) {
            at = at.depends().stream()
                    .map(waiting::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
        }
        return String.join(" > ", way) + " > " + at.id();
    }
}
