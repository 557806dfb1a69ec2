package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the changes to an expanded scene into changes to the authored one. */
final class Absorption {
    private final Map<String, Instance> instances;
    private final Scene before;
    private final Scene after;
    private Scene authored;

    Absorption(Expansion expansion, Map<String, Instance> instances, Scene after) {
        this.instances = instances;
        this.after = after;
        before = expansion.scene();
        authored = expansion.authored();
    }

    Scene run() {
        before.changesTo(after).forEach(this::absorb);
        return authored;
    }

    private void absorb(SceneChange change) {
        if (change instanceof SceneChange.Add add) {
            Entity entity = add.entity().withId(add.entity().id());
            Entity placed = isPart(add.parent()) ? placed(entity, add.parent()) : entity;
            authored = new SceneChange.Add(
                            placed, authoredParent(add.parent()), authoredSibling(add.parent(), add.after()))
                    .applyTo(authored);
        } else if (change instanceof SceneChange.Move move) {
            move(move);
        } else if (change instanceof SceneChange.Remove remove && isPart(remove.entity())) {
            removePart(remove.entity());
        } else if (change instanceof SceneChange.SetKey set && isPart(set.entity())) {
            overrideKey(set.entity(), set.component(), set.key(), set.data());
        } else if (change instanceof SceneChange.UnsetKey unset && isPart(unset.entity())) {
            overrideKey(unset.entity(), unset.component(), unset.key(), Data.NULL);
        } else if (change instanceof SceneChange.Attach attach && isPart(attach.entity())) {
            override(
                    attach.entity(),
                    old -> old.attaching(attach.component(), plain(ownerOf(attach.entity()), old.part())));
        } else if (change instanceof SceneChange.Detach detach && isPart(detach.entity())) {
            override(detach.entity(), old -> old.detaching(detach.component()));
        } else {
            authored = change.applyTo(authored);
            if (change instanceof SceneChange.SetKey set
                    && set.component().equals(Entity.OVERRIDES)
                    && PartOverride.isWellFormed(authored.entity(set.entity()), set.key())) {
                override(set.entity(), set.key(), UnaryOperator.identity());
            }
        }
    }

    private void move(SceneChange.Move move) {
        String id = move.entity();
        String parent = move.parent();
        if (!isPart(id)) {
            authored = new SceneChange.Move(id, authoredParent(parent), authoredSibling(parent, move.after()))
                    .applyTo(authored);
            if (!before.parent(id).equals(after.parent(id))) {
                authored = authored.update(id, entity -> placed(entity, parent));
            }
            return;
        }
        String maker = PartIds.maker(id);
        if (parent == null || !(parent.equals(maker) || (isPart(parent) && parent.startsWith(maker + "/")))) {
            throw new IllegalArgumentException(Data.describe(before.entity(id).displayName()) + " is a part of "
                    + Data.describe(before.entity(maker).displayName())
                    + ", and can only be moved among its other parts. Unpack that first, or duplicate the part.");
        }
        String owner = ownerOf(id);
        if (!partsBelow(after, parent, owner).equals(partsBelow(before, parent, owner))) {
            override(owner, keyOf(owner, parent), old -> old.withChildren(partsBelow(after, parent, owner)));
        }
        before.parent(id)
                .filter(left -> !left.equals(parent))
                .ifPresent(left -> override(
                        owner,
                        keyOf(owner, left),
                        old -> old.withChildren(old.children().stream()
                                .filter(child -> !child.equals(keyOf(owner, id)))
                                .toList())));
    }

    private void removePart(String id) {
        override(id, PartOverride::removed);
        for (Entity below : before.subtree(id)) {
            if (!after.contains(below.id()) && authored.contains(below.id())) {
                authored = authored.remove(below.id());
            }
        }
    }

    /** What an owner among the parts overrides follows from the overrides of its own parts, and is not stored. */
    private void overrideKey(String id, String component, String key, Object data) {
        if (!component.equals(Entity.OVERRIDES)) {
            override(id, old -> old.withKey(component, key, data));
        }
    }

    private void override(String id, UnaryOperator<PartOverride> change) {
        String owner = ownerOf(id);
        override(owner, keyOf(owner, id), change);
    }

    private void override(String owner, String part, UnaryOperator<PartOverride> change) {
        authored = authored.update(owner, old -> {
            PartOverride changed = change.apply(PartOverride.of(old, part));
            return plain(owner, part).map(changed::tidied).orElse(changed).storeOn(old);
        });
    }

    private Optional<Entity> plain(String owner, String part) {
        return Optional.ofNullable(instances.get(owner))
                .flatMap(instance -> instance.plain().scene().find(part));
    }

    private Entity placed(Entity entity, @Nullable String parent) {
        return parent != null && isPart(parent)
                ? entity.withData(Entity.OWN, PartIds.BELOW, keyOf(ownerOf(parent), parent))
                : entity.withoutKey(Entity.OWN, PartIds.BELOW);
    }

    private @Nullable String authoredParent(@Nullable String parent) {
        return parent != null && isPart(parent) ? ownerOf(parent) : parent;
    }

    /** Returns this sibling, or the nearest one in front of it that is authored. */
    private @Nullable String authoredSibling(@Nullable String parent, @Nullable String sibling) {
        if (!isPart(sibling)) {
            return sibling;
        }
        return after.children(parent).stream()
                .takeWhile(id -> !id.equals(sibling))
                .filter(id -> !isPart(id))
                .reduce((first, second) -> second)
                .orElse(null);
    }

    private List<String> partsBelow(Scene scene, String parent, String owner) {
        return scene.children(parent).stream()
                .filter(this::isPart)
                .map(id -> keyOf(owner, id))
                .toList();
    }

    private boolean isPart(@Nullable String id) {
        return id != null && before.find(id).map(Entity::isGenerated).orElse(false);
    }

    private String ownerOf(String part) {
        return Overrides.ownerOf(before, part).orElseThrow();
    }

    private static String keyOf(String owner, String id) {
        return id.equals(owner) ? PartIds.OWNER : PartIds.inward(owner, id);
    }
}
