package dev.ballast.project;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.component.BuiltInComponents;
import dev.ballast.scene.ComponentRegistry;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a scene needs around it in order to be checked and run. It is immutable. */
public final class Project {
    private final @Nullable Path root;
    private final PhysicsSettings settings;
    private final ComponentRegistry components;
    private final Assets assets;
    private final Backends backends;

    private Project(
            @Nullable Path root,
            PhysicsSettings settings,
            ComponentRegistry components,
            Assets assets,
            Backends backends) {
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
                Backends.installed());
    }

    /** Returns this project with its root, and so its assets, in a folder. Nothing is read yet. */
    public Project withRoot(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        return new Project(absolute, settings, components, Assets.from(AssetSource.folder(absolute)), backends);
    }

    public Project withSettings(PhysicsSettings newSettings) {
        return new Project(root, newSettings, components, assets, backends);
    }

    public Project withComponents(ComponentRegistry registry) {
        return new Project(root, settings, registry, assets, backends);
    }

    public Project withAssets(Assets newAssets) {
        return new Project(root, settings, components, newAssets, backends);
    }

    public Project withBackends(Backends newBackends) {
        return new Project(root, settings, components, assets, newBackends);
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
