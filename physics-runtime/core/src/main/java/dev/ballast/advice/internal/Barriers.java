package dev.ballast.advice.internal;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.Capability;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.Layers;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that keep two colliders from stopping each other, in words. Those that also silence a sensor come before it. */
final class Barriers {
    /** A reason, and the edit that takes it away, if there is one. */
    record Barrier(String sentence, Optional<Fix> fix) {
        static Optional<Barrier> of(String sentence, @Nullable Fix fix) {
            return Optional.of(new Barrier(sentence, Optional.ofNullable(fix)));
        }
    }

    private final Blueprint blueprint;
    private final Layout layout;
    private final Layers layers;

    Barriers(Blueprint blueprint, Layout layout) {
        this.blueprint = blueprint;
        this.layout = layout;
        layers = blueprint.settings().layers();
    }

    Optional<Barrier> between(Piece a, Piece b) {
        return worlds(a, b)
                .or(() -> sameBody(a, b))
                .or(() -> bothStatic(a, b))
                .or(() -> engineFilters(a)
                        ? layers(a, b).or(() -> ignoring(a, b)).or(() -> ignoring(b, a))
                        : Optional.empty())
                .or(() -> joint(a, b))
                .or(() -> sensor(a, b))
                .or(() -> sensor(b, a))
                .or(() -> noDynamicSide(a, b));
    }

    private boolean engineFilters(Piece piece) {
        Dimension dimension = piece.body().dimension();
        return blueprint
                .project()
                .backends()
                .choose(dimension, blueprint.settings().get(PhysicsSettings.backend(dimension)))
                .map(engine -> engine.capabilities().contains(Capability.LAYERS))
                .orElse(true);
    }

    private Optional<Barrier> worlds(Piece a, Piece b) {
        return a.body().dimension() == b.body().dimension()
                ? Optional.empty()
                : Barrier.of(
                        name(a) + " is in the " + a.body().dimension().label() + " world and " + name(b) + " in the "
                                + b.body().dimension().label()
                                + " world, which never meet; put both below a 2D space, or neither.",
                        null);
    }

    private Optional<Barrier> sameBody(Piece a, Piece b) {
        if (!a.body().id().equals(b.body().id())) {
            return Optional.empty();
        }
        Piece part = blueprint.scene().path(a.id()).contains(b.id()) ? a : b;
        return Barrier.of(
                name(a) + " and " + name(b) + " are parts of one body, "
                        + Words.name(blueprint.scene(), a.body().id()) + ", and move as one.",
                part.isSurface()
                        ? null
                        : Fix.of("Give " + name(part) + " its own body", part.id(), Edits::makeDynamic));
    }

    private Optional<Barrier> bothStatic(Piece a, Piece b) {
        return a.body().type() != BodyType.STATIC || b.body().type() != BodyType.STATIC
                ? Optional.empty()
                : Barrier.of(
                        name(a) + " and " + name(b)
                                + " are both static, and only a dynamic body is moved by a collision.",
                        dynamicFix(a, b));
    }

    private Optional<Barrier> noDynamicSide(Piece a, Piece b) {
        return a.isDynamic() || b.isDynamic()
                ? Optional.empty()
                : Barrier.of(
                        name(a) + " is " + typeOf(a) + " and " + name(b) + " is " + typeOf(b)
                                + ", so their touch is reported but stops nothing: only a dynamic body is stopped.",
                        dynamicFix(a, b));
    }

    /** The kinematic one was meant to move; otherwise the smaller one is the likelier prop. */
    private @Nullable Fix dynamicFix(Piece a, Piece b) {
        return Stream.of(a, b)
                .filter(piece -> !piece.isSurface() && !piece.plan().isSensor())
                .min(Comparator.comparing((Piece piece) -> piece.body().type() == BodyType.STATIC)
                        .thenComparingDouble(piece -> piece.bounds().size().length()))
                .map(piece -> piece.body().id())
                .map(body ->
                        Fix.of("Make " + Words.name(blueprint.scene(), body) + " dynamic", body, Edits::makeDynamic))
                .orElse(null);
    }

    private Optional<Barrier> layers(Piece a, Piece b) {
        if (a.acceptsLayersOf(b) && b.acceptsLayersOf(a)) {
            return Optional.empty();
        }
        for (Piece piece : List.of(a, b)) {
            if (piece.plan().layers() == 0) {
                return Barrier.of(
                        name(piece) + " is on no layer, so nothing collides with it.",
                        Fix.of("Put it on the default layer", piece.id(), entity -> entity.without(Collider.LAYERS)));
            }
        }
        Fix fix = Fix.of("Let these two collide", scene -> accepting(accepting(scene, a, b), b, a));
        if (Stream.of(refusesByOwnList(a, b), refusesByOwnList(b, a)).noneMatch(own -> own)) {
            return Barrier.of(
                    name(a) + " is on " + layersOf(a) + " and " + name(b) + " on " + layersOf(b) + ", which the "
                            + (blueprint.scene().settings().isSet(PhysicsSettings.IGNORE)
                                    ? "scene's own collision matrix"
                                    : "collision matrix in Project Settings")
                            + " keeps apart.",
                    fix);
        }
        Piece refuser = refusesByOwnList(a, b) ? a : b;
        Piece refused = refusesByOwnList(a, b) ? b : a;
        return Barrier.of(
                name(refused) + " is on " + layersOf(refused) + ", which " + name(refuser)
                        + " leaves out of its own \"Collides with\" list.",
                fix);
    }

    private boolean refusesByOwnList(Piece piece, Piece other) {
        return !piece.acceptsLayersOf(other)
                && blueprint
                        .scene()
                        .entity(piece.id())
                        .find(Collider.COLLIDES_WITH)
                        .isPresent();
    }

    private Scene accepting(Scene scene, Piece piece, Piece other) {
        return piece.acceptsLayersOf(other)
                ? scene
                : scene.update(
                        piece.id(),
                        entity -> entity.with(
                                Collider.COLLIDES_WITH,
                                layers.namesOf(entity.find(Collider.COLLIDES_WITH)
                                                .map(layers::setOf)
                                                .orElse(piece.plan().collidesWith())
                                        | Integer.lowestOneBit(other.plan().layers()))));
    }

    private Optional<Barrier> ignoring(Piece piece, Piece other) {
        List<String> ids = List.of(other.id(), other.body().id());
        return piece.plan().ignored().stream()
                .filter(ids::contains)
                .findFirst()
                .flatMap(ignored -> Barrier.of(
                        name(piece) + " has " + Words.name(blueprint.scene(), ignored) + " on its \"Ignore\" list.",
                        Fix.of("Stop ignoring it", piece.id(), entity -> {
                            List<String> rest = entity.get(Collider.IGNORE).stream()
                                    .filter(id -> !ids.contains(id))
                                    .toList();
                            return rest.isEmpty()
                                    ? entity.without(Collider.IGNORE)
                                    : entity.with(Collider.IGNORE, rest);
                        })));
    }

    private Optional<Barrier> joint(Piece a, Piece b) {
        return layout.jointsParting(a.body().id(), b.body().id())
                .findFirst()
                .flatMap(joint -> Barrier.of(
                        "The joint " + Words.name(blueprint.scene(), joint.id()) + " ties " + name(a) + " to " + name(b)
                                + ", and its \"Collide connected\" is off.",
                        Fix.of("Turn it on", joint.id(), entity -> entity.with(Joint.COLLIDE_CONNECTED, true))));
    }

    private Optional<Barrier> sensor(Piece piece, Piece other) {
        return !piece.plan().isSensor()
                ? Optional.empty()
                : Barrier.of(
                        name(piece) + " is a sensor, which reports " + name(other)
                                + " entering and leaving but blocks nothing.",
                        Fix.of("Make it solid", piece.id(), entity -> entity.without(Collider.SENSOR)));
    }

    private String layersOf(Piece piece) {
        List<String> names = layers.namesOf(piece.plan().layers());
        return names.stream()
                .map(name -> name.matches("\\d+") ? name : Data.describe(name))
                .collect(Collectors.joining(", ", names.size() == 1 ? "layer " : "layers ", ""));
    }

    private static String typeOf(Piece piece) {
        return piece.body().type().name().toLowerCase(Locale.ROOT);
    }

    private String name(Piece piece) {
        return Words.name(blueprint.scene(), piece.id());
    }
}
