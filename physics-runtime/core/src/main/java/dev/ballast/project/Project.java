package dev.ballast.project;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** All that a scene needs around it in order to be checked and run. It is immutable. */
public final class Project {
    private final @Nullable Path root;
    private final PhysicsSettings settings;
    private final ComponentRegistry components;
    private final Assets assets;
    private final Backends backends;
    private final List<Problem> problems;
    private final PMap<Class<?>, Object> roles;

    private Project(
            @Nullable Path root,
            PhysicsSettings settings,
            ComponentRegistry components,
            Assets assets,
            Backends backends,
            List<Problem> problems,
            PMap<Class<?>, Object> roles) {
        this.problems = problems;
        this.roles = roles;
        this.root = root;
        this.settings = settings;
        this.components = withPrefixesOf(backends, components);
        this.assets = assets;
        this.backends = backends;
    }

    /** Returns a project with no folder and no assets, with the default settings and the installed backends. */
    public static Project defaults() {
        return new Project(
                null,
                PhysicsSettings.DEFAULTS,
                BuiltInComponents.installed(),
                Assets.from(AssetSource.none()),
                Backends.installed(),
                List.of(),
                HashTreePMap.empty());
    }

    /** Returns this project with its root, and so its assets, in a folder. Nothing is read yet. */
    public Project withRoot(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        return new Project(
                absolute,
                settings,
                components,
                assets.withSource(AssetSource.folder(absolute)),
                backends,
                problems,
                roles);
    }

    public Project withSettings(PhysicsSettings newSettings) {
        return new Project(root, newSettings, components, assets, backends, problems, roles);
    }

    public Project withComponents(ComponentRegistry registry) {
        return new Project(root, settings, registry, assets, backends, problems, roles);
    }

    /** Returns this project with assets from elsewhere than its folder. */
    public Project withAssets(Assets newAssets) {
        return new Project(root, settings, components, newAssets, backends, problems, roles);
    }

    public Project withBackends(Backends newBackends) {
        return new Project(root, settings, components, assets, newBackends, problems, roles);
    }

    /** Returns this project with what went wrong in putting it together, in place of any earlier. Every scene in it has these problems. */
    public Project withProblems(List<Problem> all) {
        return new Project(root, settings, components, assets, backends, List.copyOf(all), roles);
    }

    /** Returns this project with something that serves all its scenes, such as its mods, in place of any other of that role. */
    public <T> Project withRole(Class<T> role, T player) {
        return new Project(root, settings, components, assets, backends, problems, roles.plus(role, player));
    }

    /** Returns what {@link #withRole} was given for a role. */
    public <T> Optional<T> role(Class<T> role) {
        return Optional.ofNullable(roles.get(role)).map(role::cast);
    }

    /** Returns what {@link #withProblems} was given. */
    public List<Problem> problems() {
        return problems;
    }

    /** Returns the folder that asset paths count from. */
    public Optional<Path> root() {
        return Optional.ofNullable(root);
    }

    public PhysicsSettings settings() {
        return settings;
    }

    public ComponentRegistry components() {
        return components;
    }

    public Assets assets() {
        return assets;
    }

    public Backends backends() {
        return backends;
    }

    private static ComponentRegistry withPrefixesOf(Backends backends, ComponentRegistry registry) {
        ComponentRegistry result = registry;
        for (Backend backend : backends.all()) {
            result = backend.manifest()
                    .componentPrefix()
                    .map(result::withRuntimePrefix)
                    .orElse(result);
        }
        return result;
    }
}
