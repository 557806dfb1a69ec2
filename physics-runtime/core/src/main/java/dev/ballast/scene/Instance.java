package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * What one owner generates, under the ids that the parts have among themselves.
 *
 * @param plain the parts as they are generated
 * @param parts the parts with the owner's overrides
 * @param failure why there are no parts
 * @param unused the keys of the overrides that have no effect, each with the cause and the remedy
 */
record Instance(
        Entity owner, Expansion plain, Expansion parts, Optional<String> failure, SortedMap<String, String> unused) {
    static Instance failed(Entity owner, Expansion nothing, String reason) {
        return new Instance(owner, nothing, nothing, Optional.of(reason), Collections.emptySortedMap());
    }

    /** Returns a part as it appears in its owner's scene. */
    Entity outward(Entity part, ComponentRegistry registry) {
        return registry.repoint(part, id -> PartIds.outward(owner.id(), plain.authored()::contains, id))
                .asGenerated(PartIds.of(owner.id(), part.id()));
    }

    /** Returns the owner's problems, and those of the owners among its parts. */
    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        failure.ifPresent(
                reason -> problems.add(Problem.error(reason).on(owner.id()).about("Instances with no parts")));
        unused.forEach((part, why) -> problems.add(Problem.warning("Its override of " + Data.describe(part)
                        + " is kept, and has no effect: " + why + ", or remove the override.")
                .on(owner.id())
                .about("Overrides with no effect")
                .withFix(Fix.of(
                        "Remove the override", owner.id(), entity -> entity.withoutKey(Entity.OVERRIDES, part)))));
        problems.addAll(OverrideCheck.problemsOf(this));
        parts.problems().forEach(inner -> problems.add(seenFromOutside(inner)));
        return problems;
    }

    /** A fix is left behind: it would have to edit the prefab's file. */
    private Problem seenFromOutside(Problem inner) {
        Problem bare = inner.isError() ? Problem.error(inner.message()) : Problem.warning(inner.message());
        return bare.about(inner.topic())
                .on(PartIds.of(owner.id(), inner.entity().orElseThrow()));
    }
}
