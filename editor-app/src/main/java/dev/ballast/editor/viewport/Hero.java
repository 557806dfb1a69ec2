package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.character.CharacterController;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.room.Sight;
import dev.ballast.geometry.Bounds;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.simulation.Controls;
import dev.ballast.vehicle.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the keyboard's player is in a scene. */
record Hero(String id, Hero.Sort sort) {
    enum Sort {
        CHARACTER,
        VEHICLE,
        BALL
    }

    private static final String KEYS_3D = "WASD moves · Mouse looks · Space jumps · Shift sprints · C drops";
    private static final String KEYS_2D = "A and D move · W and S climb · Space jumps · Shift sprints";
    private static final String KEYS_AT_THE_WHEEL =
            "W drives · S brakes and reverses · A and D steer · Space is the handbrake · E rights it";

    /** Returns the selected character or vehicle of that player, or else the first. */
    static Optional<Hero> of(Blueprint blueprint, Selection selection) {
        List<Hero> own = Stream.concat(
                        played(blueprint, CharacterController.COMPONENT, CharacterController.PLAYER)
                                .map(id -> new Hero(id, Sort.CHARACTER)),
                        played(blueprint, Vehicle.COMPONENT, Vehicle.PLAYER).map(id -> new Hero(id, Sort.VEHICLE)))
                .toList();
        return own.stream()
                .filter(hero -> selection.contains(hero.id()))
                .findFirst()
                .or(() -> own.stream().findFirst());
    }

    static Optional<Hero> of(Sight room) {
        return room.scene()
                .scene()
                .find(room.own())
                .map(own -> new Hero(own.id(), own.has(CharacterController.COMPONENT) ? Sort.CHARACTER : Sort.BALL));
    }

    boolean isVehicle() {
        return sort == Sort.VEHICLE;
    }

    String keys(Dimension world) {
        boolean flat = world == Dimension.TWO_D;
        return switch (sort) {
            case CHARACTER -> flat ? KEYS_2D : KEYS_3D;
            case VEHICLE -> KEYS_AT_THE_WHEEL;
            case BALL -> (flat ? "A and D steer" : "WASD steers · Mouse looks") + " · Space jumps · C starts again";
        };
    }

    /** Returns the height of the figure that the camera would follow at the right distance. A ball is too small and too quick to be seen from close by. */
    double stature(Bounds box, Dimension world) {
        return switch (sort) {
            case CHARACTER -> box.size().y;
            case VEHICLE -> Math.max(box.size().y, 0.55 * box.size().z);
            case BALL -> (world == Dimension.TWO_D ? 3 : 2) * box.size().y;
        };
    }

    private static Stream<String> played(Blueprint blueprint, ComponentType component, Property<String> player) {
        return blueprint.idsWith(component).stream()
                .filter(id -> blueprint.scene().entity(id).get(player).equals(Controls.LOCAL));
    }
}
