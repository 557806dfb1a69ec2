package dev.ballast.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Writes the third-party notices of the jars that ship, and fails unless third-party.txt describes exactly those. */
final class Notices {
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(.*[/-])?(licen[cs]e|notice|copying)(\\.txt|\\.md)?");

    private final List<Path> jars;
    private final Set<Path> undescribed;
    private final Set<String> licences = new TreeSet<>();
    private final List<String> faults = new ArrayList<>();
    private final StringBuilder text = new StringBuilder("Ballast comes with the following work of others.\n");

    private Notices(List<Path> jars) {
        this.jars = jars;
        undescribed = new TreeSet<>(jars);
    }

    /** Takes the installer's folder, a folder with all jars somewhere below it, and the file to write. */
    public static void main(String[] args) throws IOException {
        Path installer = Path.of(args[0]);
        Notices notices = new Notices(othersJars(Path.of(args[1])));
        for (String entry :
                Files.readString(installer.resolve("third-party.txt")).split("\n\n", -1)) {
            notices.addEntry(entry);
        }
        notices.addLegalFilesOfJars();
        for (String licence : notices.licences) {
            notices.addSection(licence, Files.readString(installer.resolve("licences/" + licence + ".txt")));
        }
        notices.undescribed.forEach(jar -> notices.faults.add("needs an entry for " + jar.getFileName()));
        if (!notices.faults.isEmpty()) {
            notices.faults.forEach(fault -> System.err.println("installer/third-party.txt " + fault + "."));
            System.exit(2);
        }
        Files.writeString(Path.of(args[2]), notices.text);
    }

    private static List<Path> othersJars(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("(?!ballast-).*\\.jar"))
                    .sorted()
                    .toList();
        }
    }

    private void addEntry(String entry) {
        text.append('\n');
        for (String line : entry.lines().toList()) {
            String value = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith("Licence: ")) {
                licences.addAll(List.of(value.split(" ", -1)));
            }
            text.append(line.startsWith("Jars: ") ? "Jars: " + describe(value) : line)
                    .append('\n');
        }
    }

    private String describe(String glob) {
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
        List<Path> found =
                jars.stream().filter(jar -> matcher.matches(jar.getFileName())).toList();
        if (found.isEmpty()) {
            faults.add("names " + glob + ", but no such jar ships");
        }
        found.forEach(undescribed::remove);
        return found.stream().map(jar -> jar.getFileName().toString()).collect(Collectors.joining("\n      "));
    }

    private void addLegalFilesOfJars() throws IOException {
        Map<String, List<String>> placesByText = new LinkedHashMap<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (LEGAL_FILE.matcher(entry.getName()).matches()) {
                        String content = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                        placesByText
                                .computeIfAbsent(content, unused -> new ArrayList<>())
                                .add(entry.getName() + " of " + jar.getFileName());
                    }
                }
            }
        }
        placesByText.forEach((content, places) -> addSection(String.join("\n", places), content));
    }

    private void addSection(String title, String content) {
        String rule = "=".repeat(80);
        text.append(String.join(
                "\n", "", rule, title, rule, "", content.replace("\r", "").stripTrailing(), ""));
    }
}
