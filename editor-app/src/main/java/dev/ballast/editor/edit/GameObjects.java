package dev.ballast.editor.edit;

import static dev.ballast.editor.edit.Parts.DARK_WOOD;
import static dev.ballast.editor.edit.Parts.box;
import static dev.ballast.editor.edit.Parts.part;
import static dev.ballast.editor.edit.ReadyMade.single;

import dev.ballast.backend.BodyType;
import dev.ballast.character.CharacterController;
import dev.ballast.character.Ladder;
import dev.ballast.character.Parkour;
import dev.ballast.character.SpawnPoint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Dimension;
import dev.ballast.path.MovingPath;
import dev.ballast.scene.Entity;
import java.util.List;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The Add menu's objects for playing a level. */
final class GameObjects {
    private static final int PLAYER_COLOUR = 0xf08a4b;
    private static final int PLATFORM_COLOUR = 0x9a86d6;

    private GameObjects() {}

    static List<ReadyMade> in(Dimension dimension) {
        return Stream.concat(forCharacters(dimension).stream(), WorldObjects.in(dimension).stream())
                .toList();
    }

    private static List<ReadyMade> forCharacters(Dimension dimension) {
        boolean flat = dimension == Dimension.TWO_D;
        Entity character =
                CharacterController.addTo(part("Character", 0, 0.9, 0)).with(Visual.COLOR, PLAYER_COLOUR);
        Entity ladder = box(part("Ladder", 0, 1.5, 0), 0.8, 3, 0.1)
                .with(Ladder.COMPONENT)
                .with(Visual.COLOR, DARK_WOOD);
        Entity platform = box(part("Moving Platform", 0, 0.5, 0), 2.5, 0.3, 2.5)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(MovingPath.COMPONENT)
                .with(Visual.COLOR, PLATFORM_COLOUR);
        return List.of(
                single(MaterialDesignW.WALK, character),
                single(
                        MaterialDesignR.RUN_FAST,
                        character
                                .withId("Parkour Character")
                                .with(Entity.NAME, "Parkour Character")
                                .with(Parkour.COMPONENT)),
                single(MaterialDesignL.LADDER, flat ? ladder.with(Collider.SENSOR, true) : ladder),
                single(MaterialDesignA.ARROW_LEFT_RIGHT, platform),
                single(
                        MaterialDesignF.FLAG_OUTLINE,
                        part("Spawn Point", 0, 0, 0).with(SpawnPoint.COMPONENT)));
    }
}
