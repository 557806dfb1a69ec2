package dev.ballast.feature.internal;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.ComponentProvider;
import dev.ballast.debug.Appearance;
import dev.ballast.debug.DebugLayer;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.Locale;

/** A component with its gizmo. A subclass is named in the service files of both. */
public abstract class Feature implements ComponentProvider, DebugLayer {
    private final ComponentType component;
    private final String label;
    private final List<LineStyle> legend;

    protected Feature(ComponentType component, String label, LineStyle... legend) {
        this.component = component;
        this.label = label;
        this.legend = List.of(legend);
    }

    /** Draws the gizmo of an entity that has the component, and is not hidden. */
    protected abstract void draw(Entity entity, DebugScene scene, DebugLines lines);

    public final ComponentType component() {
        return component;
    }

    @Override
    public List<ComponentType> components() {
        return List.of(this instanceof Appearance look ? component.withRole(Appearance.class, look) : component);
    }

    @Override
    public final String id() {
        return label.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    @Override
    public final String label() {
        return label;
    }

    @Override
    public final boolean isGeneral() {
        return false;
    }

    @Override
    public final boolean concerns(Blueprint blueprint) {
        return !blueprint.idsWith(component).isEmpty();
    }

    @Override
    public final boolean draws(Entity entity) {
        return entity.has(component);
    }

    @Override
    public final List<LineStyle> legend() {
        return legend;
    }

    @Override
    public final void draw(DebugScene scene, DebugLines lines) {
        for (String id : scene.blueprint().idsWith(component)) {
            if (!lines.viewer().hides(id)
                    && !scene.isStripped(id)
                    && component.worksIn(scene.blueprint().dimensionOf(id))) {
                draw(scene.blueprint().scene().entity(id), scene, lines);
            }
        }
    }
}
