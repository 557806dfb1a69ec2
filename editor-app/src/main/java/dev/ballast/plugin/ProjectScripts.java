package dev.ballast.plugin;

import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Problem;
import dev.ballast.script.Scripts;
import dev.ballast.script.internal.ScriptSources;
import java.util.List;
import java.util.Optional;

/** A project's scripts at one moment, which are compiled only if it is trusted. */
public record ProjectScripts(ScriptSources sources, Optional<Scripts> compiled) {
    private static final Problem UNTRUSTED = Problem.warning(
                    "Its script does not run until you trust this project: in Project > Project Trust, or with --trust.")
            .about("Scripts that are not trusted");

    /** Returns a registry with these in place of any that it had; the same one, if it has just these. */
    public ComponentRegistry addTo(ComponentRegistry registry) {
        return compiled.map(scripts -> scripts.addTo(registry))
                .orElseGet(() -> sources.withheldFrom(registry, UNTRUSTED));
    }

    public List<Problem> problems() {
        return compiled.map(Scripts::problems).orElse(List.of());
    }
}
