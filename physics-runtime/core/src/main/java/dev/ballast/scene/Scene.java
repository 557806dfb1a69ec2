package dev.ballast.scene;

import dev.ballast.geometry.Pose;
import dev.ballast.scene.internal.SizeLimits;
import dev.ballast.scene.internal.VersionedMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

/**
 * An immutable tree of entities. An edit returns a new scene that shares all that it did not change, or the same scene
 * where it changed nothing. A null parent means the top level. An unknown id is an {@link IllegalArgumentException}.
 */
public final class Scene {
    /** The name of the component that holds physics settings, in a scene and in a project. */
    public static final String SETTINGS = "settings";

    private static final String TOP = "";
    private static final Scene EMPTY =
            new Scene(VersionedMap.empty(), VersionedMap.empty(), Component.named(SETTINGS), Map.of());

    /** An entity and its parent's id, which is {@code TOP} at the top level. */
    record Node(Entity entity, String parent) {}

    private final VersionedMap<Node> nodes;
    private final VersionedMap<PVector<String>> children;
    private final Component settings;
    private final Map<String, Object> extras;

    private Scene(
            VersionedMap<Node> nodes,
            VersionedMap<PVector<String>> children,
            Component settings,
            Map<String, Object> extras) {
        this.nodes = nodes;
        this.children = children;
        this.settings = settings;
        this.extras = extras;
    }

    public static Scene empty() {
        return EMPTY;
    }

    /** Returns a scene with these entities at its top level. */
    public static Scene of(Entity... entities) {
        Scene scene = EMPTY;
        for (Entity entity : entities) {
            scene = scene.add(entity);
        }
        return scene;
    }

    /** Returns the number of entities, at every depth. */
    public int size() {
        return nodes.size();
    }

    public boolean contains(String id) {
        return nodes.get(id) != null;
    }

    public Optional<Entity> find(String id) {
        return Optional.ofNullable(nodes.get(id)).map(Node::entity);
    }

    public Entity entity(String id) {
        return node(id).entity();
    }

    public Optional<String> parent(String id) {
        String parent = node(id).parent();
        return parent.equals(TOP) ? Optional.empty() : Optional.of(parent);
    }

    /** Returns the ids directly below an entity, or those of the top level, in order. */
    public List<String> children(@Nullable String parent) {
        return childrenOf(keyOf(parent));
    }

    /** Returns every entity, each before its children, siblings in order. */
    public List<Entity> entities() {
        List<Entity> all = new ArrayList<>(size());
        childrenOf(TOP).forEach(id -> collect(id, all));
        return all;
    }

    /** Returns an entity and all below it, each before its children. */
    public List<Entity> subtree(String id) {
        List<Entity> all = new ArrayList<>();
        collect(id, all);
        return all;
    }

    /** Returns the ids from the top level down to this entity, itself included. */
    public List<String> path(String id) {
        Deque<String> path = new ArrayDeque<>();
        for (String at = id; !at.equals(TOP); at = node(at).parent()) {
            path.addFirst(at);
        }
        return List.copyOf(path);
    }

    /** Returns the transform from an entity's space to the world, as authored. */
    public Matrix4dc worldMatrix(String id) {
        Matrix4d matrix = new Matrix4d();
        path(id).forEach(step -> matrix.mul(entity(step).localMatrix()));
        return matrix;
    }

    /** Returns an entity's position and rotation in the world, as authored. Scale and mirroring are not part of it. */
    public Pose worldPose(String id) {
        Quaterniond rotation = new Quaterniond();
        path(id).forEach(step -> rotation.mul(entity(step).get(Entity.ROTATION)));
        return Pose.of(worldMatrix(id).getTranslation(new Vector3d()), rotation);
    }

    /** Returns the physics settings that this scene overrides. */
    public Component settings() {
        return settings;
    }

    /** Returns the unknown top-level keys of the scene's file, sorted, as {@link Data}. */
    public Map<String, Object> extras() {
        return extras;
    }

    /** Replaces the physics settings that this scene overrides. */
    public Scene withSettings(Component overrides) {
        return overrides.equals(settings) ? this : new Scene(nodes, children, overrides, extras);
    }

    /** Sets one of the {@link #extras}. */
    public Scene withExtra(String key, Object data) {
        return new Scene(nodes, children, settings, TreePMap.from(extras).plus(key, Data.copyOf(data)));
    }

    /** Adds an entity at the end of the top level. */
    public Scene add(Entity entity) {
        return add(entity, null);
    }

    /** Adds an entity as its parent's last child. */
    public Scene add(Entity entity, @Nullable String parent) {
        return add(entity, parent, children(parent).size());
    }

    /** Adds an entity so that it has this index among its siblings. */
    public Scene add(Entity entity, @Nullable String parent, int index) {
        if (contains(entity.id())) {
            throw new IllegalArgumentException("The id \"" + entity.id() + "\" is already taken.");
        }
        checkDepth(parent, 1);
        return linked(entity, keyOf(parent), index);
    }

    /** Puts an entity in place of the one with its id. */
    public Scene replace(Entity entity) {
        Node old = node(entity.id());
        return old.entity().equals(entity)
                ? this
                : withTree(nodes.with(entity.id(), new Node(entity, old.parent())), children);
    }

    /** Replaces an entity with what a function makes of it. */
    public Scene update(String id, UnaryOperator<Entity> edit) {
        return replace(edit.apply(entity(id)));
    }

    /** Removes an entity and all below it. */
    public Scene remove(String id) {
        VersionedMap<Node> remainingNodes = nodes;
        VersionedMap<PVector<String>> remainingChildren = childrenWithout(id);
        for (Entity gone : subtree(id)) {
            remainingNodes = remainingNodes.with(gone.id(), null);
            remainingChildren = remainingChildren.with(gone.id(), null);
        }
        return withTree(remainingNodes, remainingChildren);
    }

    /** Moves an entity, with its local transform, so that it has this index among its new siblings. */
    public Scene move(String id, @Nullable String parent, int index) {
        String key = keyOf(parent);
        if (node(id).parent().equals(key) && childrenOf(key).indexOf(id) == index) {
            return this;
        }
        if (parent != null && path(parent).contains(id)) {
            throw new IllegalArgumentException("\"" + id + "\" cannot be moved below itself.");
        }
        checkDepth(parent, height(id));
        return withTree(nodes, childrenWithout(id)).linked(entity(id), key, index);
    }

    /** Returns the scene after these changes, in order. */
    public Scene apply(List<? extends SceneChange> changes) {
        Scene scene = this;
        for (SceneChange change : changes) {
            scene = change.applyTo(scene);
        }
        return scene;
    }

    /** Returns the changes that turn this scene into another. Between related scenes that costs what changed. */
    public List<SceneChange> changesTo(Scene target) {
        return SceneDifference.between(this, target);
    }

    /** Returns the ids that were added, removed, edited or moved between two scenes, and perhaps a few more. */
    public SortedSet<String> entitiesDifferingFrom(Scene other) {
        return nodes.keysDifferingFrom(other.nodes);
    }

    /** Returns the parents whose lists of children may differ between two scenes; null stands for the top level. */
    List<@Nullable String> parentsDifferingFrom(Scene other) {
        List<@Nullable String> parents = new ArrayList<>();
        children.keysDifferingFrom(other.children).forEach(key -> parents.add(key.equals(TOP) ? null : key));
        return parents;
    }

    /** Tells whether another scene has the same ids in the same places. */
    boolean hasTreeOf(Scene other) {
        return children.keysDifferingFrom(other.children).stream()
                .allMatch(key -> childrenOf(key).equals(other.childrenOf(key)));
    }

    private Scene linked(Entity entity, String parent, int index) {
        return withTree(
                nodes.with(entity.id(), new Node(entity, parent)),
                children.with(parent, childrenOf(parent).plus(index, entity.id())));
    }

    private VersionedMap<PVector<String>> childrenWithout(String id) {
        String parent = node(id).parent();
        PVector<String> rest = childrenOf(parent).minus(id);
        return children.with(parent, rest.isEmpty() ? null : rest);
    }

    private Scene withTree(VersionedMap<Node> newNodes, VersionedMap<PVector<String>> newChildren) {
        return new Scene(newNodes, newChildren, settings, extras);
    }

    private void checkDepth(@Nullable String parent, int added) {
        if (parent != null && path(parent).size() + added > SizeLimits.MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "The hierarchy would be more than " + SizeLimits.MAX_DEPTH + " levels deep.");
        }
    }

    private int height(String id) {
        int below = 0;
        for (String child : childrenOf(id)) {
            below = Math.max(below, height(child));
        }
        return below + 1;
    }

    private void collect(String id, List<Entity> into) {
        into.add(entity(id));
        for (String child : childrenOf(id)) {
            collect(child, into);
        }
    }

    private String keyOf(@Nullable String parent) {
        return parent == null ? TOP : entity(parent).id();
    }

    private PVector<String> childrenOf(String key) {
        return Objects.requireNonNullElse(children.get(key), TreePVector.empty());
    }

    private Node node(String id) {
        Node node = nodes.get(id);
        if (node == null) {
            throw new IllegalArgumentException("The scene has no entity \"" + id + "\".");
        }
        return node;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Scene that
                        && size() == that.size()
                        && settings.equals(that.settings)
                        && extras.equals(that.extras)
                        && entitiesDifferingFrom(that).stream()
                                .allMatch(id -> Objects.equals(nodes.get(id), that.nodes.get(id)))
                        && hasTreeOf(that));
    }

    @Override
    public int hashCode() {
        return Objects.hash(nodes.asMap(), settings);
    }

    @Override
    public String toString() {
        return "Scene" + entities();
    }
}
