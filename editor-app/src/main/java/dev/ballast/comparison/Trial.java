package dev.ballast.comparison;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What to compare.
 *
 * @param cues what the user did to the run, which is done on every engine; a change of engine among them has no effect
 * @param engines the ids of the engines to hold against the project's; none stands for all that are installed
 */
public record Trial(Blueprint start, List<Cue> cues, int steps, Tolerance tolerance, Set<String> engines) {
    public static final double DEFAULT_SECONDS = 10;
    public static final int MOST_STEPS = 1_000_000;

    public Trial {
        if (steps < 1 || steps > MOST_STEPS) {
            throw new IllegalArgumentException(
                    String.format(Locale.ROOT, "A comparison takes 1 to %,d steps.", MOST_STEPS));
        }
        cues = List.copyOf(cues);
        engines = Set.copyOf(engines);
    }

    public static long stepsIn(double seconds, Blueprint start) {
        return Math.max(1, Math.round(seconds * start.settings().get(PhysicsSettings.TICK_RATE)));
    }

    /** Returns the worlds in which something can move, at the start or after an edit, and that an engine was asked for. */
    public List<Dimension> worlds() {
        Set<Dimension> used = EnumSet.noneOf(Dimension.class);
        Consumer<BodyPlan> note = body -> {
            if (body.type() != BodyType.STATIC) {
                used.add(body.dimension());
            }
        };
        start.bodies().forEach(note);
        Blueprint before = start;
        for (Cue cue : cues) {
            if (cue.act() instanceof Act.Edit edit) {
                Blueprint after = before.update(edit.applyTo(before.authored()));
                after.bodiesDifferingFrom(before).forEach(id -> after.body(id).ifPresent(note));
                before = after;
            }
        }
        return Stream.of(Dimension.values())
                .filter(used::contains)
                .filter(world -> engines.isEmpty()
                        || start.project().backends().in(world).stream().anyMatch(this::isAskedFor))
                .toList();
    }

    /** Returns the engine that the project and the scene choose for a world. */
    Optional<Backend> chosen(Dimension world) {
        return start.project().backends().choose(world, start.settings().get(PhysicsSettings.backend(world)));
    }

    /** Returns a world's engines, the chosen one first. */
    List<Backend> contenders(Dimension world) {
        return Stream.concat(
                        chosen(world).stream(),
                        start.project().backends().in(world).stream().filter(this::isAskedFor))
                .distinct()
                .toList();
    }

    /** With no other engine installed, no setting or cue can switch to one, and none stands in for one that fails. */
    Blueprint startWithOnly(List<Backend> kept) {
        Backends backends = Backends.of();
        for (Backend backend : kept) {
            backends = backends.replacing(backend);
        }
        return start.withProject(start.project().withBackends(backends));
    }

    private boolean isAskedFor(Backend backend) {
        return engines.isEmpty() || engines.contains(backend.manifest().id());
    }
}
