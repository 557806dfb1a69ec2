package dev.ballast.editor.edit;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Prefab;
import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Makes a prefab of all that is below an entity, and of that entity its instance. Neither the document nor a file is touched. */
public final class Packing {
    private final ComponentRegistry registry;
    private final String owner;
    private final OutsideLinks links;
    private final Expansion expansion;
    private final Map<String, String> partIds = new HashMap<>();
    private final Scene prefab;

    private Packing(Expansion linked, String owner, Scene file, ComponentRegistry registry) {
        this.registry = registry;
        this.owner = owner;
        links = OutsideLinks.below(owner, linked.scene(), registry);
        expansion = linked.update(linked.absorb(links.cut(linked.scene())));
        Scene scene = expansion.scene();
        List<String> roots = scene.children(owner).stream()
                .sorted(Comparator.comparing(id -> !scene.entity(id).isGenerated()))
                .toList();
        Scene excerpt = Excerpt.of(expansion.scene(), roots);
        Set<String> taken = file.entities().stream().map(Entity::id).collect(Collectors.toSet());
        for (Entity entity : excerpt.entities()) {
            if (scene.entity(entity.id()).isGenerated()) {
                partIds.put(entity.id(), entity.id().substring(owner.length() + 1));
            } else {
                String id = freeId(entity.displayName(), taken);
                partIds.put(entity.id(), id);
                excerpt = id.equals(entity.id())
                        ? excerpt
                        : excerpt.replace(entity.with(Entity.NAME, entity.displayName()));
            }
        }
        Scene parts = Subtrees.add(Subtrees.withoutChildren(file, null), excerpt, null, partIds, registry);
        prefab = Spaces.isFlat(scene, owner) ? inSpace(parts, file, taken) : parts;
    }

    /** Packs the selection, and the joints that it hangs from, below a new entity. Where it cannot, the user is told why. */
    public static Optional<Packing> ofSelection(Document document, Blueprint blueprint) {
        Scene scene = document.scene();
        List<String> chosen = document.selection().topmostIn(scene);
        Optional<String> obstacle = Grouping.obstacle(scene, chosen);
        if (obstacle.isPresent()) {
            document.refuse(obstacle.get());
            return Optional.empty();
        }
        List<String> roots = new ArrayList<>(chosen);
        Duplication.jointsHolding(chosen, scene).stream()
                .filter(id ->
                        Deletion.isOnlyAJoint(scene, id) && !scene.entity(id).isGenerated())
                .forEach(roots::add);
        List<String> bodies =
                chosen.stream().filter(id -> !Deletion.isOnlyAJoint(scene, id)).toList();
        Entity first = scene.entity((bodies.isEmpty() ? chosen : bodies).get(0));
        String owner = Ids.fresh(scene);
        Scene grouped = Grouping.group(scene, roots, owner, "")
                .update(owner, group -> group.with(Entity.NAME, first.displayName()));
        // A lone entity that lies on its side is placed upright, with another side to the floor.
        if (bodies.size() != 1 || first.get(Entity.ROTATION).transform(new Vector3d(0, 1, 0)).y > 1 - 1e-6) {
            grouped = Clearance.keep(grouped, owner, blueprint);
        }
        if (bodies.size() == 1) {
            grouped = turned(grouped, owner, first);
        }
        Expansion before = document.expansion();
        return Optional.of(new Packing(
                before.update(before.absorb(grouped)),
                owner,
                Scene.empty(),
                document.project().components()));
    }

    /** Packs an instance, with its overrides and what was added to it, into the scene that its prefab's file holds. */
    public static Packing ofInstance(Document document, String owner, Scene file) {
        return new Packing(document.expansion(), owner, file, document.project().components());
    }

    /** Returns a name as it can serve for an id or a file: "Hinged Door" gives "hinged-door". */
    public static String slug(String name) {
        String slug = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^(.{48}).+", "$1")
                .replaceAll("^-|-$", "");
        return slug.isEmpty() ? "part" : slug;
    }

    public Entity owner() {
        return expansion.authored().entity(owner);
    }

    public Scene prefab() {
        return prefab;
    }

    /** Returns the authored scene in which the owner is an instance of the prefab. It may read the prefabs within that. */
    public Scene authored(String path, SceneSource scenes) {
        Map<String, String> ids = new HashMap<>();
        partIds.forEach((id, part) -> ids.put(id, owner + "/" + part));
        Entity instance = owner().with(Prefab.SCENE, path);
        for (String part : instance.overrides().data().keySet()) {
            instance = expansion.unusedOverridesOf(owner).contains(part)
                    ? instance
                    : instance.withoutKey(Entity.OVERRIDES, part);
        }
        Expansion alone = Expansion.of(
                Scene.of(instance), registry, wanted -> wanted.equals(path) ? prefab : scenes.scene(wanted));
        Entity linked =
                alone.absorb(links.restore(alone.scene(), ids, registry)).entity(owner);
        return Subtrees.repoint(
                Subtrees.withoutChildren(expansion.authored(), owner).replace(linked), ids, registry);
    }

    /** The instance takes the turn of a lone entity, so that further ones are placed upright. */
    private static Scene turned(Scene grouped, String owner, Entity lone) {
        Scene target = grouped.update(owner, group -> group.with(Entity.ROTATION, lone.get(Entity.ROTATION)));
        Matrix4d back = new Matrix4d().rotation(lone.get(Entity.ROTATION)).invertAffine();
        Quaterniond unturn = lone.get(Entity.ROTATION).conjugate(new Quaterniond());
        for (String child : lone.find(Entity.ROTATION).isPresent() ? grouped.children(owner) : List.<String>of()) {
            target = target.update(
                    child,
                    entity -> entity.with(
                                    Entity.POSITION,
                                    Reparenting.tidy(
                                            back.transformPosition(entity.get(Entity.POSITION), new Vector3d())))
                            .with(Entity.ROTATION, unturn.mul(entity.get(Entity.ROTATION), new Quaterniond())));
        }
        return target;
    }

    /** What is packed in a 2D space needs one in its own file, in order to be 2D wherever it is opened or placed. */
    private static Scene inSpace(Scene parts, Scene file, Set<String> taken) {
        List<String> strays = parts.children(null).stream()
                .filter(id -> !file.contains(id) && !parts.entity(id).has(Space2d.COMPONENT))
                .toList();
        Optional<String> known = parts.children(null).stream()
                .filter(id -> Spaces.around(parts, id).isPresent())
                .findFirst();
        if (strays.isEmpty()) {
            return parts;
        }
        String space = known.orElseGet(() -> freeId("2D Space", taken));
        Scene scene = known.isPresent()
                ? parts
                : parts.add(Entity.of(space).with(Entity.NAME, "2D Space").with(Space2d.COMPONENT));
        return new Reparenting(space, null).move(scene, Selection.of(strays));
    }

    /** Parts get ids from their names, because an override is known by its part's id to whoever reads the file. */
    private static String freeId(String name, Set<String> taken) {
        String id = slug(name);
        for (int number = 2; !taken.add(id); number++) {
            id = slug(name) + "-" + number;
        }
        return id;
    }
}
