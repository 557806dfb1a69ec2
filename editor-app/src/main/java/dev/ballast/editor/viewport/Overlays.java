package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLayer;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.preferences.Preferences;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Which of shadows, grid, ghosts, trails and the debug layers are shown. The choices are remembered from run to run. */
final class Overlays {
    private static final Map<String, Ikon> ICONS = Map.ofEntries(
            Map.entry("colliders", MaterialDesignC.CUBE_OUTLINE),
            Map.entry("joints", MaterialDesignA.ANGLE_ACUTE),
            Map.entry("contacts", MaterialDesignA.ARROW_COLLAPSE_DOWN),
            Map.entry("centers-of-mass", MaterialDesignC.CROSSHAIRS_GPS),
            Map.entry("paths", MaterialDesignM.MAP_MARKER_DISTANCE),
            Map.entry("water", MaterialDesignW.WAVES),
            Map.entry("vehicles", MaterialDesignC.CAR_SIDE),
            Map.entry("particles", MaterialDesignS.SHIMMER),
            Map.entry("terrain", MaterialDesignT.TERRAIN),
            Map.entry("spawn-points", MaterialDesignF.FLAG_OUTLINE),
            Map.entry("velocities", MaterialDesignV.VECTOR_LINE));

    private final BooleanProperty grid;
    private final BooleanProperty shadows;
    private final BooleanProperty ghosts;
    private final BooleanProperty trails;
    private final BooleanProperty skins;
    private final Map<DebugLayer, BooleanProperty> layers = new LinkedHashMap<>();
    private final List<Action> toggles = new ArrayList<>();

    private final ObjectProperty<Set<DebugLayer>> relevant = new SimpleObjectProperty<>(Set.of());

    Overlays(Preferences preferences, BooleanExpression flatView, List<DebugLayer> all) {
        grid = preferences.flag("viewport.grid", true);
        shadows = preferences.flag("viewport.shadows", true);
        toggles.add(Action.toggle("show-shadows", "Shadows", shadows)
                .icon(MaterialDesignW.WHITE_BALANCE_SUNNY)
                .enabledWhen(flatView.not()));
        toggles.add(Action.toggle("show-grid", "Grid", grid).icon(MaterialDesignG.GRID));
        skins = preferences.flag("viewport.skins", true);
        toggles.add(Action.toggle("show-skins", "Ragdoll Skins", skins)
                .icon(MaterialDesignT.TSHIRT_CREW_OUTLINE)
                .enabledWhen(flatView.not()));
        for (DebugLayer layer : all) {
            BooleanProperty shown = preferences.flag("viewport.layer." + layer.id(), layer.isOnByDefault());
            layers.put(layer, shown);
            toggles.add(Action.toggle("show-" + layer.id(), layer.label(), shown)
                    .icon(ICONS.getOrDefault(layer.id(), MaterialDesignL.LAYERS_OUTLINE))
                    .enabledWhen(relevant.map(some -> layer.isGeneral() || some.contains(layer))));
        }
        ghosts = preferences.flag("viewport.ghosts", true);
        trails = preferences.flag("viewport.trails", true);
        toggles.add(Action.toggle("show-ghosts", "Ghosts of Other Runs", ghosts).icon(MaterialDesignG.GHOST_OUTLINE));
        toggles.add(
                Action.toggle("show-trails", "Trails of the Selection", trails).icon(MaterialDesignM.MAP_MARKER_PATH));
    }

    void declare(Actions actions) {
        List<Action> general = buttons();
        actions.addSubmenu(Actions.Menu.VIEW, "Overlays", general.toArray(Action[]::new));
        actions.addSubmenu(
                Actions.Menu.VIEW,
                "Gameplay Overlays",
                toggles.stream().filter(toggle -> !general.contains(toggle)).toArray(Action[]::new));
    }

    /** Returns the toggles that deserve a button: not those of a single component, which stay in the menu. */
    List<Action> buttons() {
        Set<String> special = layers.keySet().stream()
                .filter(layer -> !layer.isGeneral())
                .map(layer -> "show-" + layer.id())
                .collect(Collectors.toSet());
        return toggles.stream().filter(toggle -> !special.contains(toggle.id())).toList();
    }

    void keepOnlyScenery() {
        Stream.of(grid, ghosts, trails).forEach(shown -> shown.set(false));
        layers.forEach((layer, shown) -> shown.set(layer.isScenery()));
    }

    void follow(Blueprint shown) {
        Set<DebugLayer> present = layers.keySet().stream()
                .filter(layer -> !layer.isGeneral() && layer.concerns(shown))
                .collect(Collectors.toSet());
        if (!present.equals(relevant.get())) {
            relevant.set(present);
        }
    }

    boolean showsGrid() {
        return grid.get();
    }

    boolean showsShadows() {
        return shadows.get();
    }

    boolean showsSkins() {
        return skins.get();
    }

    boolean showsGhosts() {
        return ghosts.get();
    }

    boolean showsTrails() {
        return trails.get();
    }

    List<DebugLayer> visibleLayers() {
        return layers.entrySet().stream()
                .filter(layer -> layer.getValue().get())
                .map(Map.Entry::getKey)
                .filter(layer -> layer.isGeneral() || relevant.get().contains(layer))
                .toList();
    }

    void onChange(Runnable listener) {
        relevant.subscribe((old, some) -> listener.run());
        toggles.forEach(toggle -> toggle.checked().orElseThrow().subscribe((old, shown) -> listener.run()));
    }
}
