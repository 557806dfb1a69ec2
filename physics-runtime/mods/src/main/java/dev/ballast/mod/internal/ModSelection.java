package dev.ballast.mod.internal;

import dev.ballast.file.internal.AtomicFile;
import dev.ballast.mod.Mods;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A folder of mods, and which of them to use. It is immutable, and reads nothing until it is asked to. */
public final class ModSelection {
    private final Path folder;
    private final SortedSet<String> off;
    private final Optional<String> edited;

    private ModSelection(Path folder, Collection<String> off, Optional<String> edited) {
        this.folder = folder;
        this.off = Collections.unmodifiableSortedSet(new TreeSet<>(off));
        this.edited = edited;
    }

    /** Selects every mod in a folder. One mod's own folder will do too. */
    public static ModSelection in(Path folder) {
        return new ModSelection(folder.toAbsolutePath().normalize(), Set.of(), Optional.empty());
    }

    /** Sets the ids of all the mods that are turned off. Those that depend on them are then off too. */
    public ModSelection withOff(Collection<String> ids) {
        return new ModSelection(folder, ids, edited.filter(id -> !ids.contains(id)));
    }

    /** Sets the mod that {@link PatchedScene#savePatch} writes to, or none. The mods after it are then left out, and no spawn is vetoed at a load. */
    public ModSelection editing(Optional<String> id) {
        return new ModSelection(
                folder,
                off.stream().filter(other -> !id.equals(Optional.of(other))).toList(),
                id);
    }

    public Path folder() {
        return folder;
    }

    public SortedSet<String> off() {
        return off;
    }

    public Optional<String> edited() {
        return edited;
    }

    /** Lists the files that need trust, by their paths within the folder. This opens none of them. */
    public List<String> codeFiles() throws IOException {
        return Manifest.foldersIn(folder).stream()
                .flatMap(mod -> Manifest.codeIn(mod).stream()
                        .map(path -> mod.equals(folder) ? path : Manifest.nameOf(mod) + "/" + path))
                .toList();
    }

    /** Does the work of {@link Mods#start(Path, boolean)}. */
    public ModSet start(boolean trusted) throws IOException {
        return new ModSet(this, LoadOrder.of(this), trusted);
    }

    /**
     * Makes the folder of a new mod, which changes nothing yet.
     *
     * @throws IOException with a sentence for the user
     */
    public void create(String id, int priority) throws IOException {
        Optional<String> objection = objectionTo(id);
        if (objection.isPresent()) {
            throw new IOException(objection.get());
        }
        Path own = Files.createDirectories(folder.resolve(id));
        AtomicFile.write(
                own.resolve(Manifest.FILE),
                ("id = \"" + id + "\"\nversion = \"0.1.0\"\npriority = " + priority + "\n")
                        .getBytes(StandardCharsets.UTF_8));
    }

    /** Says why a new mod cannot have an id, if it cannot. */
    public Optional<String> objectionTo(String id) {
        if (!Manifest.ID.matcher(id).matches()) {
            return Optional.of(
                    "An id is made of letters, digits, dots, dashes and underscores, such as harder-bridge.");
        }
        if (Files.exists(folder.resolve(Manifest.FILE))) {
            return Optional.of(folder + " is a mod itself. Apply the folder that holds it.");
        }
        return Files.exists(folder.resolve(id))
                ? Optional.of("There is a folder " + id + " already.")
                : Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModSelection that
                && folder.equals(that.folder)
                && off.equals(that.off)
                && edited.equals(that.edited);
    }

    @Override
    public int hashCode() {
        return Objects.hash(folder, off, edited);
    }
}
