package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the benchmarks that its arguments name, or all. */
public final class Benchmarks {
    /** Those that need nothing but Java. */
    static final Map<String, Benchmark> PLAIN = new LinkedHashMap<>();

    private static final Map<String, Benchmark> ALL = new LinkedHashMap<>();

    static {
        PLAIN.put("pile", Piles::besideTheBareEngine);
        PLAIN.put("ragdolls", Ragdolls::run);
        PLAIN.put("switch", Switching::run);
        PLAIN.put("files", LargeFiles::run);
        PLAIN.put("sleepers", Sleepers::run);
        PLAIN.put("cores", Piles::onAllCores);
        PLAIN.put("recording", Piles::recorded);
        PLAIN.put("events", Posting::run);
        PLAIN.put("room", Crowd::run);
        ALL.putAll(PLAIN);
        ALL.put("rapier", Rapier::run);
        ALL.put("start", Starting::run);
        // It comes before the other windows, as what they leave behind could hide a leak.
        ALL.put("cycles", Cycling::run);
        ALL.put("edit", Editing::run);
        ALL.put("frame", Drawing::moving);
        ALL.put("orbit", Drawing::orbiting);
    }

    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Logger.getLogger("").setLevel(Level.WARNING);
        List<String> words = List.of(arguments);
        List<String> ids = Backends.installed().all().stream()
                .map(backend -> backend.manifest().id())
                .toList();
        if (!words.stream().allMatch(word -> ALL.containsKey(word) || ids.contains(word))) {
            System.err.println("Name any of " + ALL.keySet() + " and " + ids + ", or nothing for all.");
            System.exit(2);
        }
        List<Backend> backends = chosen(ids, words).stream()
                .map(id -> Backends.installed().find(id).orElseThrow())
                .toList();
        List<String> names = chosen(List.copyOf(ALL.keySet()), words);
        if (!Collections.disjoint(names, List.of("pile", "sleepers", "cores", "recording", "rapier"))) {
            backends.forEach(Piles::warmUp);
        }
        try {
            for (String name : names) {
                Objects.requireNonNull(ALL.get(name)).run(backends, 1, System.out);
            }
        } finally {
            Fx.end();
        }
    }

    private static List<String> chosen(List<String> options, List<String> words) {
        return options.stream().anyMatch(words::contains)
                ? options.stream().filter(words::contains).toList()
                : options;
    }
}
