package dev.ballast.script.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The components that stand for scripts. */
public final class ScriptComponents {
    /** A script's component is named by this and its class's full name. */
    public static final String PREFIX = "script:";

    /** The role that tells which source file, by its path within the project, a script's component came from. */
    public record Origin(String file) {}

    private ScriptComponents() {}

    /** Returns the compiled scripts that some entity of a scene has. */
    public static Stream<ComponentType> inUseBy(Blueprint blueprint) {
        return blueprint.project().components().types().stream()
                .filter(type -> type.name().startsWith(PREFIX)
                        && !blueprint.idsWith(type).isEmpty());
    }

    /**
     * Returns a registry with some scripts in place of any that it had; the same one, if it has just these.
     *
     * @param missing for each script that cannot be used, by its component's name, why
     */
    public static ComponentRegistry replace(
            ComponentRegistry registry, List<ComponentType> types, Map<String, List<Problem>> missing) {
        ComponentRegistry result = registry.withoutPrefix(PREFIX);
        for (ComponentType type : types) {
            result = result.with(type);
        }
        for (Map.Entry<String, List<Problem>> absent : missing.entrySet()) {
            result = result.withMissing(absent.getKey(), absent.getValue());
        }
        return result.equals(registry) ? registry : result;
    }
}
