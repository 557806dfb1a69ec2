package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.BodyType;
import dev.ballast.backend.Material;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Tidy;
import dev.ballast.formats.internal.model.Transform;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Gives entities their colliders and triggers. */
final class Colliders {
    private static final double THINNEST = 0.001;
    private static final double THICKENED = 0.01;
    private static final double GLTF_FRICTION = 0.6;

    private final Draft draft;
    private final NodeTree tree;
    private final Filters filters = new Filters();
    private final List<String> solids = new ArrayList<>();
    private final List<String> withMaterials = new ArrayList<>();

    Colliders(Draft draft, NodeTree tree) {
        this.draft = draft;
        this.tree = tree;
    }

    void add(Node node, Dialect dialect) {
        Part physics = dialect.bodyPartOf(node.json());
        Part tables = dialect.bodyPartOf(tree.file());
        Consumer<String> note = sentence -> draft.notes().add(sentence, node.name());
        for (String role : List.of("collider", "trigger")) {
            Part volume = physics.get(role);
            Part geometry = volume.has("geometry") ? volume.get("geometry") : volume;
            boolean trigger = role.equals("trigger");
            if (!Geometry.isIn(geometry)) {
                if (volume.has("nodes") && volume.get("nodes").items().size() > 1) {
                    note.accept("Each shape of a compound trigger fires on its own.");
                }
                continue;
            }
            Part filter = inherited(node, dialect, role, "collisionFilter");
            Part material = inherited(node, dialect, role, "physicsMaterial");
            for (Geometry.Piece piece : new Geometry(tree, dialect, note).piecesOf(geometry)) {
                Component collider = trigger
                        ? piece.collider().with(Collider.SENSOR, true)
                        : material.isIndex()
                                ? withMaterial(
                                        piece.collider(),
                                        tables.get("physicsMaterials").namedBy(material),
                                        note)
                                : piece.collider();
                Optional<String> id = put(node, collider, piece.place(), trigger ? "Trigger" : "Collider");
                id.filter(any -> !trigger && material.isIndex()).ifPresent(withMaterials::add);
                if (id.isPresent() && filter.isIndex()) {
                    filters.add(id.get(), tables.get("collisionFilters").namedBy(filter));
                }
            }
        }
    }

    void put(Node node, Component collider) {
        put(node, collider, Optional.empty(), "Collider");
    }

    /** In glTF only meshes are seen, so a file that has any shows its colliders as lines. */
    void finish() {
        filters.applyTo(draft);
        average(Collider.FRICTION, Collider.FRICTION_COMBINE);
        average(Collider.RESTITUTION, Collider.RESTITUTION_COMBINE);
        if (draft.scene().entities().stream().anyMatch(entity -> entity.has(Visual.COMPONENT))) {
            solids.forEach(id -> draft.update(
                    id, entity -> entity.has(Visual.COMPONENT) ? entity : entity.with(Visual.LINES_ONLY, true)));
        }
    }

    /** In glTF a pair that names no rule is averaged. Naming the average would beat every other rule, so that serves only where there is none. */
    private void average(Property<Double> value, Property<Material.Combine> rule) {
        Map<Boolean, List<Entity>> byRule = solids.stream()
                .map(draft.scene()::entity)
                .collect(Collectors.partitioningBy(entity -> entity.find(rule).isPresent()));
        if (byRule.getOrDefault(false, List.of()).stream()
                        .map(entity -> entity.get(value))
                        .distinct()
                        .count()
                < 2) {
            return;
        }
        if (byRule.getOrDefault(true, List.of()).stream()
                .allMatch(entity -> entity.get(rule) == Material.Combine.AVERAGE)) {
            withMaterials.forEach(id -> draft.update(id, entity -> entity.with(rule, Material.Combine.AVERAGE)));
        } else {
            draft.notes()
                    .add("Where neither of two materials names a rule for " + value.key()
                            + ", Ballast's own applies, and not the average.");
        }
    }

    /** An entity has one collider, so any further one gets an entity below it. */
    private Optional<String> put(Node node, Component wanted, Optional<Transform> place, String name) {
        if (node.world().determinant3x3() == 0) {
            draft.notes().add("Colliders that are scaled to nothing were left out.", node.name());
            return Optional.empty();
        }
        Component collider = thickEnough(node, workable(node, wanted));
        String id = node.id();
        if (place.isPresent() || draft.scene().entity(id).has(Collider.COMPONENT)) {
            id = draft.claim(id + " " + name);
            Entity child = Entity.of(id).with(Entity.NAME, node.name() + " " + name);
            draft.add(place.map(local -> Placed.at(child, local)).orElse(child), node.id());
        }
        draft.update(id, entity -> entity.with(collider));
        if (!collider.get(Collider.SENSOR)) {
            solids.add(id);
        }
        return Optional.of(id);
    }

    private Component workable(Node node, Component collider) {
        if (collider.get(Collider.MESH).isEmpty()) {
            return collider;
        }
        boolean moves = node.upward()
                .map(step -> draft.scene().entity(step.id()))
                .filter(entity -> entity.has(RigidBody.COMPONENT))
                .findFirst()
                .filter(body -> body.get(RigidBody.TYPE) == BodyType.DYNAMIC)
                .isPresent();
        boolean surface = collider.get(Collider.SHAPE) == ShapeKind.MESH;
        if (surface && !moves) {
            return collider;
        }
        if (surface) {
            draft.notes()
                    .add(
                            "Triangle meshes on dynamic bodies became their convex hulls. Fit convex pieces to keep their hollows.",
                            node.name());
        }
        TriangleMesh mesh = tree.trianglesOf(collider.get(Collider.MESH));
        if (ConvexHulls.around(mesh.vertices()).isPresent()) {
            return collider.with(Collider.SHAPE, ShapeKind.HULL);
        }
        draft.notes().add("Flat hulls became thin boxes.", node.name());
        return collider.without(Collider.MESH.key())
                .with(Collider.SHAPE, ShapeKind.BOX)
                .with(Collider.SIZE, Tidy.vector(mesh.bounds().size().max(new Vector3d(THICKENED))))
                .with(Collider.OFFSET, Tidy.vector(mesh.bounds().center()));
    }

    /** A box that is fitted to a flat mesh, as floors often are, has no thickness. */
    private Component thickEnough(Node node, Component collider) {
        if (collider.get(Collider.SHAPE) != ShapeKind.BOX) {
            return collider;
        }
        Vector3d scale = node.world().getScale(new Vector3d());
        Vector3d size = new Vector3d(collider.get(Collider.SIZE));
        for (int axis = 0; axis < 3; axis++) {
            if (Tidy.number(size.get(axis) * scale.get(axis)) < THINNEST) {
                size.setComponent(axis, Tidy.number(THICKENED / scale.get(axis)));
                draft.notes().add("Boxes thinner than a millimetre became 1 cm thick.", node.name());
            }
        }
        return size.equals(collider.get(Collider.SIZE)) ? collider : collider.with(Collider.SIZE, size);
    }

    /** The node that gathers a compound may speak for its parts. */
    private static Part inherited(Node node, Dialect dialect, String role, String key) {
        Part own = dialect.bodyPartOf(node.json()).get(role).get(key);
        return own.isIndex()
                ? own
                : node.upward()
                        .skip(1)
                        .map(step -> dialect.bodyPartOf(step.json()).get(role))
                        .filter(Part::exists)
                        .limit(1)
                        .filter(whole -> !whole.has("geometry") && !Geometry.isIn(whole))
                        .map(whole -> whole.get(key))
                        .findFirst()
                        .orElse(own);
    }

    private static Component withMaterial(Component collider, Part material, Consumer<String> note) {
        double friction = material.get("dynamicFriction").amount(GLTF_FRICTION);
        if (material.get("staticFriction").amount(GLTF_FRICTION) != friction) {
            note.accept("Ballast has one friction, so the dynamic one was taken and the static one left out.");
        }
        Component result = collider.with(
                        Collider.FRICTION, Collider.FRICTION.range().clamp(friction))
                .with(
                        Collider.RESTITUTION,
                        Math.min(1, material.get("restitution").amount(0)));
        for (Property<Material.Combine> rule : List.of(Collider.FRICTION_COMBINE, Collider.RESTITUTION_COMBINE)) {
            Part word = material.get(rule.key());
            if (word.exists()) {
                result = result.with(
                        rule,
                        Stream.of(Material.Combine.values())
                                .filter(each -> each.name().equalsIgnoreCase(word.word("")))
                                .findFirst()
                                .orElseThrow(() -> word.wrong("average, minimum, maximum or multiply")));
            }
        }
        return result;
    }
}
