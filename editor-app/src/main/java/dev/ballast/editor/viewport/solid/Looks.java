package dev.ballast.editor.viewport.solid;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Visual;
import dev.ballast.component.internal.Visuals;
import dev.ballast.debug.Appearance;
import dev.ballast.debug.DebugScene;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decides what there is to see of a body, or of an entity that is on none.
 *
 * @param dressed the components that have an {@link Appearance}
 */
record Looks(
        DebugScene shown,
        Cutaway cutaway,
        ShownModels models,
        Skins skins,
        List<ComponentType> dressed,
        boolean game,
        Predicate<String> hidden) {
    /** A solid, and its pose in the space of what carries it. */
    record Part(Solid.Look look, Pose local) {}

    List<Part> of(String carrier) {
        Blueprint blueprint = shown.blueprint();
        Optional<BodyPlan> body = blueprint.body(carrier);
        if (!blueprint.scene().contains(carrier)
                || !carrierOf(carrier, blueprint).equals(carrier)) {
            return List.of();
        }
        List<Part> parts = new ArrayList<>();
        body.ifPresent(plan -> plan.colliders().forEach(collider -> parts.add(collider(collider, plan))));
        for (Entity entity : body.isPresent()
                ? blueprint.scene().subtree(carrier)
                : List.of(blueprint.scene().entity(carrier))) {
            if (!carrierOf(entity.id(), blueprint).equals(carrier)) {
                continue;
            }
            if (entity.has(Visual.COMPONENT)) {
                models.of(entity, blueprint).ifPresent(model -> parts.add(model(entity.id(), model, carrier)));
            }
            dressed.stream()
                    .filter(entity::has)
                    .flatMap(type -> type.role(Appearance.class).orElseThrow().piecesOf(entity.id(), shown).stream())
                    .forEach(piece -> parts.add(piece(entity.id(), piece, carrier)));
        }
        parts.removeIf(part -> hidden.test(part.look().entity()));
        // What moves would have to be cut anew in every frame.
        boolean moving = shown.frame().isPresent() && typeOf(carrier) != BodyType.STATIC;
        return cutaway.section()
                .filter(plane -> !moving)
                .map(plane -> parts.stream()
                        .flatMap(part -> cut(part, plane, carrier).stream())
                        .toList())
                .orElse(parts);
    }

    /** Returns the body that an entity moves with, or else the entity itself. */
    static String carrierOf(String id, Blueprint blueprint) {
        return blueprint.bodyOf(id).map(BodyPlan::id).orElse(id);
    }

    private Part collider(ColliderPlan collider, BodyPlan body) {
        Optional<Entity> visual = Visuals.nearest(shown.blueprint().scene(), collider.id());
        boolean replaced = collider.isSensor()
                ? shown.blueprint().scene().entity(collider.id()).get(Visual.LINES_ONLY)
                : visual.filter(entity -> entity.get(Visual.LINES_ONLY)
                                || models.of(entity, shown.blueprint()).isPresent())
                        .isPresent();
        Solid.Presence presence = collider.isSensor()
                ? Solid.Presence.SENSOR
                : skins.over(collider.id()).isPresent() ? Solid.Presence.SKINNED : Solid.Presence.OPAQUE;
        int rgb = Visuals.colorOf(shown.blueprint().scene(), collider.id())
                .orElse(Visuals.usualColor(body.type(), collider.isSensor()));
        return new Part(
                new Solid.Look(
                        collider.id(),
                        body.id(),
                        collider.shape(),
                        body.dimension(),
                        rgb,
                        replaced ? Solid.Presence.REPLACED : unlessGhost(presence, collider.id(), body.dimension()),
                        collider.shape() instanceof Shape.Mesh,
                        Optional.empty()),
                collider.pose());
    }

    private Part model(String id, ShownModels.Shown model, String carrier) {
        Blueprint blueprint = shown.blueprint();
        BodyType type = typeOf(carrier);
        return new Part(
                new Solid.Look(
                        id,
                        carrier,
                        new Shape.Mesh(model.mesh()),
                        Dimension.THREE_D,
                        Visuals.colorOf(shown.blueprint().scene(), id).orElse(Visuals.usualColor(type, false)),
                        unlessGhost(Solid.Presence.OPAQUE, id, blueprint.dimensionOf(id)),
                        type == BodyType.STATIC,
                        model.painted()
                                .filter(any -> blueprint
                                        .scene()
                                        .entity(id)
                                        .find(Visual.COLOR)
                                        .isEmpty())),
                blueprint.worldPose(carrier).inverse().mul(blueprint.worldPose(id)));
    }

    private Part piece(String id, Appearance.Piece piece, String carrier) {
        Blueprint blueprint = shown.blueprint();
        Dimension world = blueprint.dimensionOf(id);
        Solid.Presence presence = piece.isTranslucent() ? Solid.Presence.TRANSLUCENT : Solid.Presence.OPAQUE;
        return new Part(
                new Solid.Look(
                        id,
                        carrier,
                        piece.shape(),
                        world,
                        piece.rgb(),
                        unlessGhost(presence, id, world),
                        false,
                        Optional.empty()),
                blueprint
                        .worldPose(carrier)
                        .inverse()
                        .mul(blueprint.worldPose(id))
                        .mul(piece.pose()));
    }

    private Optional<Part> cut(Part part, SectionPlane plane, String carrier) {
        Solid.Look look = part.look();
        return look.flat() || look.isSkinned()
                ? Optional.of(part)
                : plane.cut(look.shape(), shown.worldPose(carrier).mul(part.local()))
                        .map(rest -> rest.equals(look.shape()) ? part : new Part(look.withShape(rest), part.local()));
    }

    private Solid.Presence unlessGhost(Solid.Presence presence, String id, Dimension world) {
        Scene scene = shown.blueprint().scene();
        boolean gone = shown.isStripped(id)
                && !(game
                        && scene.parent(id)
                                .filter(owner -> scene.entity(owner).has(Terrain.COMPONENT) && !shown.isStripped(owner))
                                .isPresent());
        return gone || (cutaway.flat() && world == Dimension.THREE_D) ? Solid.Presence.GHOST : presence;
    }

    private BodyType typeOf(String carrier) {
        return shown.blueprint().body(carrier).map(BodyPlan::type).orElse(BodyType.STATIC);
    }
}
