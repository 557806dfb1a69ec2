package dev.ballast.mod.internal;

import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Notes what each mod changes, and finds where one undoes what another did. */
final class Ledger {
    /**
     * A change that still stands.
     *
     * @param place the component and the key, as far as it has them. A later change undoes it if its own place starts this one.
     */
    private record Claim(int change, List<String> place) {}

    private static final String FILES = "/files";

    private final ComponentRegistry registry;
    private final List<ModChange> changes = new ArrayList<>();
    /** By the entity's id, or by a name that none can have. */
    private final Map<String, List<Claim>> claims = new HashMap<>();

    /** By the entity's id, with the component's name if only that was taken. */
    private final Map<List<String>, Integer> removals = new HashMap<>();

    Ledger(ComponentRegistry registry) {
        this.registry = registry;
    }

    List<ModChange> changes() {
        return List.copyOf(changes);
    }

    void note(String mod, String text) {
        changes.add(new ModChange(mod, text, Optional.empty(), Optional.empty()));
    }

    void noteFile(String mod, String path, boolean replaces) {
        note(mod, (replaces ? "Replaces " : "Adds ") + path);
        claim(FILES + path, List.of());
    }

    /** Notes a change that is about to be made to a scene. */
    void note(String mod, SceneChange change, Scene scene) {
        if (change instanceof SceneChange.Add add) {
            changes.add(new ModChange(
                    mod,
                    "Adds " + add.entity().displayName(),
                    Optional.of(add.entity().id()),
                    Optional.empty()));
            claim(add.entity().id(), List.of());
            claimKeys(add.entity().id(), add.entity().ownKeys());
            add.entity()
                    .components()
                    .forEach(component -> claimKeys(add.entity().id(), component));
            removals.remove(List.of(add.entity().id()));
        } else if (change instanceof SceneChange.Remove remove) {
            note(mod, "Removes " + scene.entity(remove.entity()).displayName());
            scene.subtree(remove.entity()).forEach(gone -> {
                claim(gone.id(), List.of());
                removals.put(List.of(gone.id()), changes.size() - 1);
            });
        } else if (change instanceof SceneChange.Move move) {
            String where = Optional.ofNullable(move.parent())
                    .map(parent -> "below " + scene.entity(parent).displayName())
                    .orElse("at the top level");
            note(mod, scene, move.entity(), "placed " + where, Entity.OWN, "parent");
        } else if (change instanceof SceneChange.Attach attach) {
            note(
                    mod,
                    scene,
                    attach.entity(),
                    "gets " + labelOf(attach.component().name()),
                    attach.component().name());
            claimKeys(attach.entity(), attach.component());
        } else if (change instanceof SceneChange.Detach detach) {
            note(mod, scene, detach.entity(), "loses " + labelOf(detach.component()), detach.component());
            removals.put(List.of(detach.entity(), detach.component()), changes.size() - 1);
        } else if (change instanceof SceneChange.SetKey set && set.component().equals(Entity.OVERRIDES)) {
            noteOverride(mod, set, scene);
        } else if (change instanceof SceneChange.SetKey set) {
            note(
                    mod,
                    scene,
                    set.entity(),
                    keyOf(set.component(), set.key()) + " = " + Data.describe(set.data()),
                    set.component(),
                    set.key());
        } else if (change instanceof SceneChange.UnsetKey unset) {
            note(
                    mod,
                    scene,
                    unset.entity(),
                    keyOf(unset.component(), unset.key()) + " is left out",
                    unset.component(),
                    unset.key());
        } else if (change instanceof SceneChange.SetSetting setting) {
            note(
                    mod,
                    "The scene's " + setting.key()
                            + (setting.data() == null ? " is the project's" : " = " + Data.describe(setting.data())));
            claim("/settings", List.of(setting.key()));
        }
    }

    /** Notes an operation that was skipped. If another mod has removed what it lacks, returns that mod. */
    Optional<String> noteSkipped(String mod, String text, List<String> lacking) {
        note(mod, text);
        Optional<Integer> removal = Optional.ofNullable(removals.get(lacking))
                .filter(index -> !changes.get(index).mod().equals(mod));
        removal.ifPresent(index -> clash(index, "needed by ", "removed by "));
        return removal.map(index -> changes.get(index).mod());
    }

    private void note(String mod, Scene scene, String entity, String text, String... place) {
        changes.add(new ModChange(
                mod, scene.entity(entity).displayName() + ": " + text, Optional.of(entity), Optional.empty()));
        claim(entity, List.of(place));
    }

    private void noteOverride(String mod, SceneChange.SetKey set, Scene scene) {
        Entity owner = scene.entity(set.entity());
        Object laid = PartOverride.beyond(owner.overrides().data().get(set.key()), set.data());
        changes.add(new ModChange(
                mod,
                owner.displayName() + ": " + keyOf(Entity.OVERRIDES, set.key()) + " gets " + Data.describe(laid),
                Optional.of(owner.id()),
                Optional.empty()));
        PartOverride.pathsIn(laid, List.of())
                .forEach(path -> claim(
                        owner.id(),
                        Stream.concat(Stream.of(Entity.OVERRIDES, set.key()), path.stream())
                                .toList()));
    }

    private void claimKeys(String entity, Component component) {
        component.data().keySet().forEach(key -> claim(entity, List.of(component.name(), key)));
    }

    /** Makes a place the latest change's. */
    private void claim(String subject, List<String> place) {
        List<Claim> standing = claims.computeIfAbsent(subject, first -> new ArrayList<>());
        List<Claim> undone = standing.stream()
                .filter(old -> Collections.indexOfSubList(old.place(), place) == 0)
                .toList();
        standing.removeAll(undone);
        undone.forEach(old -> clash(old.change(), "overridden by ", "overrides "));
        standing.add(new Claim(changes.size() - 1, place));
    }

    private void clash(int earlier, String ofEarlier, String ofLatest) {
        ModChange first = changes.get(earlier);
        ModChange latest = changes.get(changes.size() - 1);
        if (!first.mod().equals(latest.mod())) {
            changes.set(earlier, first.clashing(ofEarlier + latest.mod()));
            changes.set(changes.size() - 1, latest.clashing(ofLatest + first.mod()));
        }
    }

    private String labelOf(String component) {
        return registry.find(component).map(ComponentType::label).orElse(component);
    }

    private String keyOf(String component, String key) {
        if (component.equals(Entity.OVERRIDES)) {
            return "the override of " + key;
        }
        return component.equals(Entity.OWN) ? key : labelOf(component) + " " + key;
    }
}
