package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.DebugScene;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.scene.Scene;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The skins that a scene shows, and the bones that each covers. */
final class Skins {
    private final Map<String, ShownSkin> byOwner = new LinkedHashMap<>();
    private final Map<String, SkinCover> byBone = new HashMap<>();

    Collection<ShownSkin> all() {
        return byOwner.values();
    }

    Optional<SkinCover> over(String bone) {
        return Optional.ofNullable(byBone.get(bone));
    }

    /** Makes anew the skins of the ragdolls that these entities are or were part of, and returns all their bones. */
    Set<String> renew(Collection<String> entities, DebugScene shown, Predicate<String> isInSight) {
        Scene scene = shown.blueprint().scene();
        Set<String> owners = new TreeSet<>();
        for (String id : entities) {
            over(id).ifPresent(cover -> owners.add(cover.skin().id()));
            if (byOwner.containsKey(id)) {
                owners.add(id);
            }
            if (scene.contains(id)) {
                BoundRig.ownerOf(scene, id).ifPresent(owners::add);
            }
        }
        Set<String> bones = new LinkedHashSet<>();
        owners.stream().map(byOwner::remove).filter(Objects::nonNull).forEach(old -> bones.addAll(old.bones()));
        bones.forEach(byBone::remove);
        owners.stream()
                .filter(scene::contains)
                .filter(isInSight)
                .flatMap(owner -> BoundRig.of(shown.blueprint(), owner).stream())
                .map(ShownSkin::new)
                .filter(skin ->
                        skin.bones().isEmpty() || !shown.isStripped(skin.bones().get(0)))
                .forEach(skin -> {
                    byOwner.put(skin.id(), skin);
                    if (!skin.bones().isEmpty()) {
                        SkinCover cover = new SkinCover(skin);
                        skin.bones().forEach(bone -> byBone.put(bone, cover));
                        bones.addAll(skin.bones());
                    }
                });
        return bones;
    }
}
