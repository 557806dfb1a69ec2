package dev.ballast.editor.viewport.solid;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.internal.EditorFlags;
import dev.ballast.debug.Appearance;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.edit.Flags;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import dev.ballast.ragdoll.Bone;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The solids of a scene, kept up to date at the cost of what changed. */
public final class Solids {
    /** What an update did. Added solids are among the moved ones too. */
    public record Changes(List<Solid> added, List<Solid> moved, List<Solid> removed) {
        private Changes() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    private final Map<String, List<Solid>> byCarrier = new LinkedHashMap<>();
    private final Set<String> hidden = new HashSet<>();
    private final ShownModels models;
    private final Skins skins = new Skins();
    private Posing posing = Posing.NONE;
    private boolean skinsOn = true;
    private boolean game;
    private DebugScene shown;
    private Cutaway cutaway = Cutaway.NONE;

    /** Starts with no solids. */
    public Solids(Project project) {
        this(project, new ShownModels());
    }

    public Solids(Project project, ShownModels models) {
        this.models = models;
        shown = DebugScene.of(Blueprint.of(Scene.empty(), project));
    }

    /** Does the slow part of picking on a big mesh, so that another thread can do it beforehand. */
    public static void prepare(TriangleMesh mesh) {
        TriangleTree.of(mesh);
    }

    /** From now on terrain looks the same whether or not it is stripped. */
    public void showAsGame() {
        game = true;
    }

    public DebugScene shown() {
        return shown;
    }

    public ShownModels models() {
        return models;
    }

    public Cutaway cutaway() {
        return cutaway;
    }

    public Posing posing() {
        return posing;
    }

    public Collection<ShownSkin> skins() {
        return skins.all();
    }

    public boolean isUnderSkin(String entity) {
        return skins.over(entity).isPresent();
    }

    public boolean hides(String entity) {
        return hidden.contains(entity) || cutaway.setAside().contains(entity);
    }

    /** Returns the solids that are drawn. */
    public Stream<Solid> all() {
        return withReplaced().filter(solid -> solid.look().isDrawn());
    }

    /** Returns the solids of these entities and of all below them, also the colliders that a model stands for. */
    public List<Solid> below(List<String> entities) {
        return ofEntities(withDescendants(entities, shown.blueprint().scene()));
    }

    /** Returns the solids that show a selection. They are those below it, except that a bone stands for itself and not for its limb. */
    public List<Solid> standingFor(List<String> entities) {
        Scene scene = shown.blueprint().scene();
        Set<String> ids = new HashSet<>();
        for (String id : entities) {
            if (scene.contains(id) && !ids.contains(id)) {
                boolean isBone = scene.entity(id).has(Bone.COMPONENT);
                scene.subtree(id).stream()
                        .map(Entity::id)
                        .filter(part -> !isBone
                                || Looks.carrierOf(part, shown.blueprint()).equals(id))
                        .forEach(ids::add);
            }
        }
        return ofEntities(ids);
    }

    private List<Solid> ofEntities(Set<String> ids) {
        return ids.isEmpty()
                ? List.of()
                : withReplaced()
                        .filter(solid -> ids.contains(solid.look().entity()))
                        .toList();
    }

    public Changes setCutaway(Cutaway wanted) {
        Changes changes = new Changes();
        if (!wanted.equals(cutaway)) {
            cutaway = wanted;
            rebuild(everyEntity(), changes);
        }
        return changes;
    }

    public Changes showSkins(boolean on) {
        Changes changes = new Changes();
        if (on != skinsOn) {
            skinsOn = on;
            rebuild(everyEntity(), changes);
        }
        return changes;
    }

    public Changes update(DebugScene next) {
        return update(next, Posing.NONE);
    }

    /** Shows a scene as authored, but for the poses of some bodies. */
    public Changes update(Blueprint blueprint, Posing wanted) {
        return update(DebugScene.of(blueprint, wanted.bodies()), wanted);
    }

    private Changes update(DebugScene next, Posing wanted) {
        Changes changes = new Changes();
        List<String> reposed = Stream.of(posing, wanted)
                .flatMap(each -> each.bodies().keySet().stream())
                .filter(id ->
                        !Objects.equals(posing.bodies().get(id), wanted.bodies().get(id)))
                .distinct()
                .toList();
        posing = wanted;
        DebugScene previous = shown;
        shown = next;
        Set<String> edited = restripped(previous, next);
        edited.addAll(redressed(previous, next));
        if (next.blueprint() != previous.blueprint()) {
            edited.addAll(takeInEdits(previous.blueprint(), next.blueprint()));
        }
        boolean playChanged = next.frame().isPresent() != previous.frame().isPresent();
        if (next.blueprint().project().assets()
                        != previous.blueprint().project().assets()
                || (playChanged && cutaway.section().isPresent())) {
            edited.addAll(everyEntity());
        }
        rebuild(edited, changes);
        reposed.forEach(id -> place(id, changes));
        if (playChanged) {
            byCarrier.keySet().forEach(id -> place(id, changes));
        } else if (next.frame().isPresent()) {
            next.frame().get().forEachChangedSince(previous.frame().orElseThrow(), (id, state) -> place(id, changes));
        }
        return changes;
    }

    /** Notes what is now hidden, and returns the carriers that may look different. */
    private Set<String> takeInEdits(Blueprint before, Blueprint after) {
        Scene scene = after.scene();
        Set<String> touched = new TreeSet<>(scene.entitiesDifferingFrom(before.scene()));
        touched.addAll(withDescendants(touched, scene));
        Set<String> carriers = new TreeSet<>(after.bodiesDifferingFrom(before));
        for (String id : touched) {
            hidden.remove(id);
            if (scene.contains(id) && Flags.holds(scene, id, EditorFlags.HIDDEN)) {
                hidden.add(id);
            }
            carriers.add(id);
            carriers.add(Looks.carrierOf(id, before));
            carriers.add(Looks.carrierOf(id, after));
        }
        return carriers;
    }

    /** Returns the bodies of which a part has been stripped or restored. */
    private static Set<String> restripped(DebugScene before, DebugScene after) {
        return Stream.of(before, after)
                .flatMap(moment -> moment.frame().stream())
                .flatMap(frame -> frame.stripped().stream())
                .filter(id -> before.isStripped(id) != after.isStripped(id))
                .map(id -> Looks.carrierOf(id, after.blueprint()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the carriers of the entities whose {@link Appearance} may have changed with no edit to them. */
    private static Set<String> redressed(DebugScene before, DebugScene after) {
        Set<String> carriers = new TreeSet<>();
        for (ComponentType type : dressedIn(after.blueprint())) {
            for (String id : after.blueprint().idsWith(type)) {
                Function<DebugScene, Optional<Object>> state =
                        moment -> moment.frame().flatMap(frame -> frame.stateOf(id, type));
                if (before.blueprint() != after.blueprint()
                        || !state.apply(before).equals(state.apply(after))) {
                    carriers.add(Looks.carrierOf(id, after.blueprint()));
                }
            }
        }
        return carriers;
    }

    private static List<ComponentType> dressedIn(Blueprint blueprint) {
        return blueprint.project().components().types().stream()
                .filter(type -> type.role(Appearance.class).isPresent())
                .toList();
    }

    private static Set<String> withDescendants(Collection<String> ids, Scene scene) {
        Set<String> all = new HashSet<>();
        for (String id : ids) {
            if (scene.contains(id) && !all.contains(id)) {
                scene.subtree(id).forEach(entity -> all.add(entity.id()));
            }
        }
        return all;
    }

    private List<String> everyEntity() {
        return shown.blueprint().scene().entities().stream().map(Entity::id).toList();
    }

    private Stream<Solid> withReplaced() {
        return byCarrier.values().stream().flatMap(List::stream);
    }

    private void rebuild(Collection<String> edited, Changes changes) {
        Set<String> carriers = new LinkedHashSet<>(edited);
        carriers.addAll(skins.renew(edited, shown, owner -> skinsOn && !cutaway.flat() && !hides(owner)));
        skins.all().forEach(skin -> skin.follow(shown, posing));
        Looks looks = new Looks(shown, cutaway, models, skins, dressedIn(shown.blueprint()), game, this::hides);
        for (String id : carriers) {
            List<Looks.Part> parts = looks.of(id);
            List<Solid> solids = byCarrier.getOrDefault(id, List.of());
            if (!parts.stream()
                    .map(Looks.Part::look)
                    .toList()
                    .equals(solids.stream().map(Solid::look).toList())) {
                changes.removed().addAll(solids);
                solids = parts.stream().map(part -> new Solid(part.look())).toList();
                changes.added().addAll(solids);
                byCarrier.put(id, solids);
            }
            for (int i = 0; i < parts.size(); i++) {
                solids.get(i).attachAt(parts.get(i).local());
                solids.get(i).coverWith(skins.over(id));
            }
            if (solids.isEmpty()) {
                byCarrier.remove(id);
            }
            place(id, changes);
        }
    }

    private void place(String carrier, Changes changes) {
        List<Solid> solids = byCarrier.get(carrier);
        if (solids != null) {
            Optional<BodyPlan> body = shown.blueprint().body(carrier);
            Pose pose = body.map(shown::poseOf).orElseGet(() -> shown.worldPose(carrier));
            solids.forEach(
                    solid -> solid.follow(pose, body.isEmpty() || body.get().type() == BodyType.STATIC));
            changes.moved().addAll(solids);
        }
    }
}
