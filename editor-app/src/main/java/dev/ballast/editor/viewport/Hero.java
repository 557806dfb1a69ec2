package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.character.CharacterController;
import dev.ballast.editor.document.Selection;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.simulation.Controls;
import dev.ballast.vehicle.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the keyboard's player is in a scene. */
record Hero(String id, boolean isVehicle) {
    private static final String KEYS_3D = "WASD moves · Mouse looks · Space jumps · Shift sprints · C drops";
    private static final String KEYS_2D = "A and D move · W and S climb · Space jumps · Shift sprints";
    private static final String KEYS_AT_THE_WHEEL =
            "W drives · S brakes and reverses · A and D steer · Space is the handbrake · E rights it";

    /** Returns the selected character or vehicle of that player, or else the first. */
    static Optional<Hero> of(Blueprint blueprint, Selection selection) {
        List<Hero> own = Stream.concat(
                        played(blueprint, CharacterController.COMPONENT, CharacterController.PLAYER)
                                .map(id -> new Hero(id, false)),
                        played(blueprint, Vehicle.COMPONENT, Vehicle.PLAYER).map(id -> new Hero(id, true)))
                .toList();
        return own.stream()
                .filter(hero -> selection.contains(hero.id()))
                .findFirst()
                .or(() -> own.stream().findFirst());
    }

    String keys(Dimension world) {
        if (isVehicle) {
            return KEYS_AT_THE_WHEEL;
        }
        return world == Dimension.TWO_D ? KEYS_2D : KEYS_3D;
    }

    private static Stream<String> played(Blueprint blueprint, ComponentType component, Property<String> player) {
        return blueprint.idsWith(component).stream()
                .filter(id -> blueprint.scene().entity(id).get(player).equals(Controls.LOCAL));
    }
}
