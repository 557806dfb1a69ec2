package dev.ballast.mod.internal;

import dev.ballast.mod.ModInfo;
import java.nio.file.Path;
import java.util.List;

record FoundMod(Manifest manifest, State state, String reason) implements ModInfo {
    @Override
    public String id() {
        return manifest.id();
    }

    @Override
    public String name() {
        return manifest.credits().name().orElse(id());
    }

    @Override
    public String description() {
        return manifest.credits().description();
    }

    @Override
    public List<String> authors() {
        return manifest.credits().authors();
    }

    @Override
    public List<String> depends() {
        return manifest.depends();
    }

    @Override
    public String version() {
        return manifest.version();
    }

    @Override
    public int priority() {
        return manifest.priority();
    }

    @Override
    public Path folder() {
        return manifest.folder();
    }
}
