package dev.ballast.mod.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import java.util.List;

/** The lines that mods draw. */
public final class ModLayer implements DebugLayer {
    @Override
    public String id() {
        return "mods";
    }

    @Override
    public String label() {
        return "Mods' Lines";
    }

    @Override
    public List<LineStyle> legend() {
        return List.of();
    }

    @Override
    public boolean isGeneral() {
        return false;
    }

    @Override
    public boolean concerns(Blueprint blueprint) {
        return ModSet.of(blueprint.project()).isPresent();
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        ModSet.of(scene.blueprint().project()).ifPresent(mods -> mods.draw(scene, lines));
    }
}
