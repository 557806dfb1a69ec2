package dev.ballast.editor.document;

import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable choice of entities, in the order in which they were picked. */
public final class Selection {
    public static final Selection NONE = new Selection(List.of());

    private final Set<String> members;
    private final List<String> ids;

    private Selection(Collection<String> picked) {
        members = new LinkedHashSet<>(picked);
        ids = List.copyOf(members);
    }

    public static Selection of(String... ids) {
        return new Selection(List.of(ids));
    }

    public static Selection of(Collection<String> ids) {
        return new Selection(ids);
    }

    public List<String> ids() {
        return ids;
    }

    public boolean isEmpty() {
        return ids.isEmpty();
    }

    public boolean contains(String id) {
        return members.contains(id);
    }

    /** Returns the entity that was picked last. */
    public Optional<String> primary() {
        return ids.isEmpty() ? Optional.empty() : Optional.of(ids.get(ids.size() - 1));
    }

    /** Adds an entity, or takes it out if it is in. */
    public Selection toggle(String id) {
        List<String> toggled = new ArrayList<>(ids);
        if (!toggled.remove(id)) {
            toggled.add(id);
        }
        return new Selection(toggled);
    }

    /** Returns the entities of this scene that are selected and have no selected ancestor. */
    public List<String> topmostIn(Scene scene) {
        return ids.stream()
                .filter(id -> scene.contains(id)
                        && scene.path(id).stream().filter(this::contains).count() == 1)
                .toList();
    }

    Selection within(Scene scene) {
        List<String> present = ids.stream().filter(scene::contains).toList();
        return present.size() == ids.size() ? this : new Selection(present);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection that && ids.equals(that.ids);
    }

    @Override
    public int hashCode() {
        return ids.hashCode();
    }

    @Override
    public String toString() {
        return ids.toString();
    }
}
