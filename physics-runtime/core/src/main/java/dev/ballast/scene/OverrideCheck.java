package dev.ballast.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Finds what a hand-written override says that cannot be done, although the rest of it can. */
final class OverrideCheck {
    private static final String PARENT = "parent";

    private OverrideCheck() {}

    static List<Problem> problemsOf(Instance instance) {
        Entity owner = instance.owner();
        List<Problem> problems = new ArrayList<>();
        for (String part : owner.overrides().data().keySet()) {
            if (instance.failure().isPresent() || instance.unused().containsKey(part)) {
                continue;
            }
            PartOverride override = PartOverride.of(owner, part);
            if (override.data().getOrDefault(PARENT, Data.NULL) != Data.NULL) {
                problems.add(warning(
                        owner,
                        part,
                        "has a \"parent\", which has no effect. To move the part, list it in the \"children\" of another.",
                        "Remove the key",
                        old -> old.withoutKey(Entity.OWN, PARENT)));
            }
            override.children().stream()
                    .filter(child -> !isPart(instance, child))
                    .distinct()
                    .forEach(child -> problems.add(warning(
                            owner,
                            part,
                            "lists " + Data.describe(child)
                                    + " among its \"children\", and there is no such part. Correct the id, or take it off the list.",
                            "Take it off the list",
                            old -> old.withChildren(old.children().stream()
                                    .filter(id -> !id.equals(child))
                                    .toList()))));
        }
        return problems;
    }

    private static boolean isPart(Instance instance, String id) {
        return instance.plain().scene().contains(id)
                || instance.parts().scene().contains(id)
                || PartOverride.of(instance.owner(), id).isRemoved();
    }

    private static Problem warning(
            Entity owner, String part, String words, String label, UnaryOperator<PartOverride> cure) {
        return Problem.warning("Its override of " + Data.describe(part) + " " + words)
                .on(owner.id())
                .about("Overrides with no effect")
                .withFix(Fix.of(
                        label,
                        owner.id(),
                        entity -> cure.apply(PartOverride.of(entity, part)).storeOn(entity)));
    }
}
