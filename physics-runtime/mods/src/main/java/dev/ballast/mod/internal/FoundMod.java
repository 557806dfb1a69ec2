package dev.ballast.mod.internal;

import dev.ballast.mod.ModInfo;
import java.nio.file.Path;

record FoundMod(Manifest manifest, State state, String reason) implements ModInfo {
    @Override
    public String id() {
        return manifest.id();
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
