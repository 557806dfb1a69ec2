package dev.ballast.blueprint;

import dev.ballast.scene.Problem;
import dev.ballast.scene.internal.VersionedMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PSet;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The persistent tables behind a {@link Blueprint}, each by entity id.
 *
 * @param parts what each entity gives to a body, for those that are on or below one or have a collider
 * @param referrers for each id, the entities whose joint or ignore list names it
 */
record Plans(
        VersionedMap<Part> parts,
        VersionedMap<BodyPlan> bodies,
        VersionedMap<JointPlan> joints,
        PMap<String, PSet<String>> referrers,
        PMap<String, Findings> findings) {
    static final Plans EMPTY = new Plans(
            VersionedMap.empty(),
            VersionedMap.empty(),
            VersionedMap.empty(),
            HashTreePMap.empty(),
            HashTreePMap.empty());

    /** An entity's body, and the collider that it adds to it. */
    record Part(String body, @Nullable ColliderPlan collider) {}

    /** The stages of planning, each of which replaces only its own problems. */
    enum Stage {
        ENTITY,
        BODY,
        LINKS
    }

    /** One entity's problems. */
    record Findings(PSortedMap<Stage, List<Problem>> byStage) {
        static final Findings NONE = new Findings(TreePMap.empty());

        Findings with(Stage stage, List<Problem> problems) {
            return new Findings(problems.isEmpty() ? byStage.minus(stage) : byStage.plus(stage, problems));
        }

        List<Problem> all() {
            return byStage.values().stream().flatMap(List::stream).toList();
        }
    }
}
