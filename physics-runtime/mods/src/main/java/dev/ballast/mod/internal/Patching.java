package dev.ballast.mod.internal;

import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies patches to one scene, one after another. An operation that does not fit is skipped as a whole, with a warning. */
final class Patching {
    private final ComponentRegistry registry;
    private final Ledger ledger;
    private final List<Problem> warnings = new ArrayList<>();
    private final boolean codeIsWithheld;
    private Scene scene;

    Patching(Scene scene, ComponentRegistry registry, Ledger ledger) {
        this(scene, registry, ledger, false);
    }

    /** While some mod's code is withheld, a component that nobody has declared is no mistake of a patch. */
    Patching(Scene scene, ComponentRegistry registry, Ledger ledger, boolean codeIsWithheld) {
        this.codeIsWithheld = codeIsWithheld;
        this.scene = scene;
        this.registry = registry;
        this.ledger = ledger;
    }

    Scene scene() {
        return scene;
    }

    List<Problem> warnings() {
        return warnings;
    }

    /** Returns the operations that it skipped. */
    List<Object> apply(String mod, Path file, Patch patch) {
        List<Object> skipped = new ArrayList<>();
        for (int i = 0; i < patch.operations().size(); i++) {
            Object operation = patch.operations().get(i);
            String where = Manifest.PATCHES + "/" + Manifest.nameOf(file) + ", operation " + (i + 1)
                    + Operation.titleOf(operation);
            try {
                List<SceneChange> changes = Operation.changesOf(operation, scene, registry);
                Scene changed = scene.apply(changes);
                for (SceneChange change : changes) {
                    ledger.note(mod, change, scene);
                    mistakesIn(change, changed)
                            .forEach(mistake -> warn("The mod " + mod + ", " + where + ": " + mistake.message()));
                }
                scene = changed;
            } catch (Misfit | IllegalArgumentException e) {
                skipped.add(operation);
                String cause = String.valueOf(e.getMessage()).replaceFirst("\\.$", "");
                Optional<String> remover = ledger.noteSkipped(
                        mod,
                        "Skipped " + where + ": " + cause,
                        e instanceof Misfit misfit ? misfit.lacking : List.of());
                warn("The mod " + mod + ", " + where + " is skipped: " + cause
                        + remover.map(other -> ", as the mod " + other + " removes it")
                                .orElse("") + ".");
            }
        }
        return skipped;
    }

    /** A whole component keeps its mistakes, and its entity will report them, but not whose they are. */
    private Stream<Problem> mistakesIn(SceneChange change, Scene changed) {
        if (change instanceof SceneChange.Attach attach) {
            return mistakesIn(attach.component(), attach.entity(), changed);
        }
        return change instanceof SceneChange.Add add
                ? Stream.concat(Stream.of(add.entity().ownKeys()), add.entity().components().stream())
                        .flatMap(component -> mistakesIn(component, add.entity().id(), changed))
                : Stream.empty();
    }

    private Stream<Problem> mistakesIn(Component component, String id, Scene changed) {
        if (!component.name().equals(Entity.OWN)
                && !component.name().contains(":")
                && registry.find(component.name()).isEmpty()) {
            return codeIsWithheld
                    ? Stream.empty()
                    : Stream.of(Problem.warning("there is no component " + Data.describe(component.name()) + "."));
        }
        boolean flat =
                changed.path(id).stream().anyMatch(step -> changed.entity(step).has(Space2d.COMPONENT));
        return (component.name().equals(Entity.OWN) ? Optional.of(Entity.OWN_KEYS) : registry.find(component.name()))
                .stream().flatMap(type -> type.check(component, flat ? Dimension.TWO_D : Dimension.THREE_D).stream());
    }

    static boolean fits(Object operation, Scene scene, ComponentRegistry registry) {
        return new Patching(scene, registry, new Ledger(registry))
                .apply("", Path.of(""), new Patch("", List.of(operation)))
                .isEmpty();
    }

    /** Tells whether an operation would leave a scene as it is, as it does not fit or has nothing to change. */
    static boolean isIdle(Object operation, Scene scene, ComponentRegistry registry) {
        Patching trial = new Patching(scene, registry, new Ledger(registry));
        trial.apply("", Path.of(""), new Patch("", List.of(operation)));
        return trial.scene.equals(scene);
    }

    private void warn(String message) {
        warnings.add(Problem.warning(message).about(Patch.MISTAKES));
    }
}
