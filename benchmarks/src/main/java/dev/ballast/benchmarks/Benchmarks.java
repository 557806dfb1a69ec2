package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs the benchmarks that its arguments name, or all. */
public final class Benchmarks {
    static final Map<String, Benchmark> ALL = new LinkedHashMap<>();

    static {
        ALL.put("pile", Piles::besideTheBareEngine);
        ALL.put("sleepers", Sleepers::run);
        ALL.put("cores", Piles::onAllCores);
        ALL.put("recording", Piles::recorded);
        ALL.put("events", Posting::run);
        ALL.put("room", Crowd::run);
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
        backends.forEach(Piles::warmUp);
        for (String name : chosen(List.copyOf(ALL.keySet()), words)) {
            Objects.requireNonNull(ALL.get(name)).run(backends, 1, System.out);
        }
    }

    private static List<String> chosen(List<String> options, List<String> words) {
        return options.stream().anyMatch(words::contains)
                ? options.stream().filter(words::contains).toList()
                : options;
    }
}
