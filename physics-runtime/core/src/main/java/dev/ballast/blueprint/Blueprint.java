package dev.ballast.blueprint;

import dev.ballast.backend.Backend;
import dev.ballast.blueprint.internal.BackendFit;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedSet;
import org.pcollections.TreePSet;

/** The bodies, joints and problems of one scene in one project. It is immutable, and an update costs what changed. */
public final class Blueprint {
    private final Project project;
    private final Expansion expansion;
    private final Plans plans;
    private final ShapeCache shapes;

    // Listed when first asked for. Two threads may both list them, and get the same.
    private volatile @Nullable List<BodyPlan> bodies;
    private volatile @Nullable List<JointPlan> joints;
    private final Map<ComponentType, PSortedSet<String>> holders = new ConcurrentHashMap<>();

    private Blueprint(Project project, Expansion expansion, Plans plans, ShapeCache shapes) {
        this.project = project;
        this.expansion = expansion;
        this.plans = plans;
        this.shapes = shapes;
    }

    /** Plans a scene, reading the models and prefabs that it names. */
    public static Blueprint of(Scene authored, Project project) {
        Expansion empty = Expansion.of(Scene.empty(), project.components(), SceneFile.in(project));
        return new Blueprint(project, empty, Plans.EMPTY, new ShapeCache()).update(authored);
    }

    /** Returns the blueprint of an edited scene, reading any model that is new. What did not change is shared. */
    public Blueprint update(Scene authored) {
        return authored == authored() ? this : replanned(project, expansion.update(authored));
    }

    /**
     * Returns the authored scene that an edit of {@link #scene()} amounts to, as {@link Expansion#absorb} does.
     *
     * @throws IllegalArgumentException with a sentence for the user, if it moved a generated entity out of its owner
     */
    public Scene absorb(Scene edited) {
        return expansion.absorb(edited);
    }

    /** Returns the blueprint of the same scene in a changed project. Of its settings, only the layers make it plan anew. */
    public Blueprint withProject(Project changed) {
        boolean samePlans = changed.assets() == project.assets() && changed.components() == project.components();
        return samePlans ? replanned(changed, expansion) : of(authored(), changed);
    }

    /**
     * Counts the assets that it names as used now, and lets those of its project leave memory that nothing has used for some time. It takes a
     * look at every entity, so call it every few seconds, on any thread.
     */
    public void releaseUnusedAssets(Duration idle) {
        Set<String> named = new HashSet<>();
        scene().entities().forEach(entity -> named.addAll(project.components().assetsOf(entity)));
        project.assets().release(named, idle);
        shapes.sweep();
    }

    public Project project() {
        return project;
    }

    /** Returns the scene as it would be saved. */
    public Scene authored() {
        return expansion.authored();
    }

    /** Returns the scene with its generated entities. */
    public Scene scene() {
        return expansion.scene();
    }

    /** Returns the project's settings under the scene's own. */
    public PhysicsSettings settings() {
        return project.settings().overriddenBy(authored());
    }

    /** Returns every body, static ones too, in the order of the scene. */
    public List<BodyPlan> bodies() {
        List<BodyPlan> listed = bodies;
        if (listed == null) {
            listed = inSceneOrder(this::body);
            bodies = listed;
        }
        return listed;
    }

    /** Returns the body whose own entity this is. */
    public Optional<BodyPlan> body(String id) {
        return Optional.ofNullable(plans.bodies().get(id));
    }

    /** Returns the body that an entity is part of, and moves with. */
    public Optional<BodyPlan> bodyOf(String entityId) {
        return Optional.ofNullable(plans.parts().get(entityId)).flatMap(part -> body(part.body()));
    }

    /** Returns every joint, in the order of the scene. */
    public List<JointPlan> joints() {
        List<JointPlan> listed = joints;
        if (listed == null) {
            listed = inSceneOrder(this::joint);
            joints = listed;
        }
        return listed;
    }

    /** Returns the ids, sorted, of the entities that have a component. Once asked for, they are kept up at the cost of what changes. */
    public SortedSet<String> idsWith(ComponentType component) {
        return holders.computeIfAbsent(
                component,
                type -> TreePSet.from(scene().entities().stream()
                        .filter(entity -> entity.has(type))
                        .map(Entity::id)
                        .toList()));
    }

    public Optional<JointPlan> joint(String id) {
        return Optional.ofNullable(plans.joints().get(id));
    }

    /** Returns the ids of the bodies that only one of two blueprints has, or that may differ between them. */
    public SortedSet<String> bodiesDifferingFrom(Blueprint other) {
        return plans.bodies().keysDifferingFrom(other.plans.bodies());
    }

    /** Returns the ids of the joints that only one of two blueprints has, or that may differ between them. */
    public SortedSet<String> jointsDifferingFrom(Blueprint other) {
        return plans.joints().keysDifferingFrom(other.plans.joints());
    }

    /** Returns where an entity is as authored. Unlike {@link Scene#worldPose}, it keeps only a 2D entity's turn about Z. */
    public Pose worldPose(String entityId) {
        return new Placement.Finder(scene()).of(entityId).pose();
    }

    /** Returns the world that an entity belongs to. */
    public Dimension dimensionOf(String entityId) {
        return new Placement.Finder(scene()).of(entityId).dimension();
    }

    /** Returns all problems, with the backends that the settings choose: the scene's own first, then by entity id. */
    public List<Problem> problems() {
        return problems(this::chosenBackend);
    }

    /** Returns all problems, with these backends. */
    public List<Problem> problems(Function<Dimension, Optional<Backend>> backends) {
        List<Problem> problems = new ArrayList<>(SettingsCheck.problemsOf(project, authored()));
        problems.addAll(project.problems());
        Set<String> suspects = new TreeSet<>(plans.findings().keySet());
        expansion.problems().forEach(problem -> problem.entity().ifPresent(suspects::add));
        for (Dimension dimension : Dimension.values()) {
            Optional<Backend> backend = backends.apply(dimension);
            if (backend.isEmpty() && hasBodiesIn(dimension)) {
                problems.add(
                        Problem.error("No " + dimension.label() + " engine is installed, or none can start, so the "
                                + dimension.label() + " world cannot be played."));
            } else if (backend.isPresent() && !BackendFit.of(backend.get()).lacksNothing()) {
                if (hasBodiesIn(dimension)) {
                    problems.addAll(BackendFit.of(backend.get()).generalProblems(this));
                }
                suspects.addAll(plans.parts().asMap().keySet());
                suspects.addAll(plans.joints().asMap().keySet());
            }
        }
        suspects.forEach(id -> problems.addAll(problemsOf(id, backends)));
        return List.copyOf(problems);
    }

    /** Returns one entity's problems, with the backend that the settings choose. */
    public List<Problem> problemsOf(String entityId) {
        return scene().contains(entityId) ? problemsOf(entityId, this::chosenBackend) : List.of();
    }

    private List<Problem> problemsOf(String id, Function<Dimension, Optional<Backend>> backends) {
        List<Problem> problems = new ArrayList<>(
                plans.findings().getOrDefault(id, Plans.Findings.NONE).all());
        problems.addAll(expansion.problemsOf(id));
        Dimension dimension = joint(id).map(JointPlan::dimension).orElseGet(() -> dimensionOf(id));
        backends.apply(dimension)
                .map(BackendFit::of)
                .filter(fit -> !fit.lacksNothing())
                .ifPresent(fit -> problems.addAll(fit.problemsOf(scene().entity(id), this)));
        return problems;
    }

    private Optional<Backend> chosenBackend(Dimension dimension) {
        return project.backends().choose(dimension, settings().get(PhysicsSettings.backend(dimension)));
    }

    private boolean hasBodiesIn(Dimension dimension) {
        return plans.bodies().asMap().values().stream().anyMatch(body -> body.dimension() == dimension);
    }

    private Blueprint replanned(Project newProject, Expansion updated) {
        boolean layersChanged = !newProject
                .settings()
                .overriddenBy(updated.authored())
                .layers()
                .equals(settings().layers());
        Blueprint next = new Blueprint(
                newProject,
                updated,
                new Replanning(plans, scene(), updated.scene(), newProject, shapes).run(layersChanged),
                shapes);
        if (!holders.isEmpty()) {
            Set<String> changed = updated.scene().entitiesDifferingFrom(scene());
            holders.forEach((type, ids) -> next.holders.put(
                    type,
                    ids.minusAll(changed)
                            .plusAll(changed.stream()
                                    .filter(id -> updated.scene()
                                            .find(id)
                                            .filter(entity -> entity.has(type))
                                            .isPresent())
                                    .toList())));
        }
        return next;
    }

    private <T> List<T> inSceneOrder(Function<String, Optional<T>> planOf) {
        return scene().entities().stream()
                .flatMap(entity -> planOf.apply(entity.id()).stream())
                .toList();
    }
}
