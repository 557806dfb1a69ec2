package dev.ballast.editor.ragdoll;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.ragdoll.Profiles;
import dev.ballast.ragdoll.internal.Tuning;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Saves, swaps and deletes the profiles of the ragdoll in focus. */
final class ProfileEdits {
    private static final String UNSAVED = "Unsaved";

    private final Document document;
    private final MessageLog log;
    private final RagdollFocus focus;
    private final Map<String, String> lastUsedByRagdoll = new HashMap<>();

    ProfileEdits(Workspace workspace, RagdollFocus focus) {
        document = workspace.document();
        log = workspace.log();
        this.focus = focus;
        document.loadsProperty().addListener((value, before, after) -> lastUsedByRagdoll.clear());
    }

    List<String> names() {
        return List.copyOf(profiles().keySet());
    }

    /** Returns the profile that the present tuning is the same as. */
    Optional<String> current() {
        Map<String, Tuning> profiles = profiles();
        if (profiles.isEmpty()) {
            return Optional.empty();
        }
        Tuning present = present();
        return Stream.concat(lastUsed().stream(), profiles.keySet().stream())
                .filter(name -> present.equals(profiles.get(name)))
                .findFirst();
    }

    /** Returns the profile that was last saved or swapped to, which the present tuning may have left since. */
    Optional<String> lastUsed() {
        return focus.id().map(lastUsedByRagdoll::get).filter(profiles()::containsKey);
    }

    void save(String name) {
        focus.id().ifPresent(id -> lastUsedByRagdoll.put(id, name));
        editOwner("Save Profile", owner -> present().savedOn(owner, name));
    }

    /** Tuning that no profile holds is kept as one first, so that a swap loses nothing. */
    void swapTo(String name) {
        Tuning wanted = Objects.requireNonNull(profiles().get(name));
        String id = focus.id().orElseThrow();
        Tuning present = present();
        Optional<String> rescue =
                current().isPresent() || present.equals(Tuning.NONE) ? Optional.empty() : Optional.of(freeName());
        lastUsedByRagdoll.put(id, name);
        document.edit(
                "Swap to " + name,
                scene -> wanted.applyTo(scene, id, document.project())
                        .update(
                                id,
                                owner -> rescue.map(free -> present.savedOn(owner, free))
                                        .orElse(owner)));
        rescue.ifPresent(free ->
                log.info("The tuning was in no profile, so it was kept as the profile " + Data.describe(free) + "."));
    }

    void delete(String name) {
        editOwner("Delete Profile", owner -> {
            Map<String, Object> rest = new TreeMap<>(owner.get(Profiles.SAVED));
            rest.remove(name);
            return rest.isEmpty()
                    ? owner.withoutComponent(Profiles.COMPONENT.name())
                    : owner.with(Profiles.SAVED, rest);
        });
    }

    private String freeName() {
        List<String> taken = names();
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? UNSAVED : UNSAVED + " " + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private void editOwner(String label, UnaryOperator<Entity> edit) {
        focus.id().ifPresent(id -> document.edit(label, scene -> scene.update(id, edit)));
    }

    private Map<String, Tuning> profiles() {
        return focus.entity().map(Tuning::profilesOf).orElse(Map.of());
    }

    private Tuning present() {
        return Tuning.of(document.scene(), focus.id().orElseThrow(), document.project());
    }
}
