package dev.ballast.editor.plot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ballast.component.RigidBody;
import dev.ballast.editor.play.Ghost;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlotCsvTest {
    private static final Entity DRIFTING = Runs.box("box", 0, 1500)
            .with(Entity.NAME, "Box")
            .with(RigidBody.GRAVITY_SCALE, 0.0)
            .with(RigidBody.LINEAR_VELOCITY, new Vector3d(2.5, 0, 0));

    @Test
    void runsShareRowsByTimeWithPointsForDecimalsInAnyLocale() {
        Scene slower = Scene.of(DRIFTING.with(RigidBody.LINEAR_VELOCITY, new Vector3d(0.5, 0, 0)));
        Ghost ghost = new Ghost("Earlier run", 0xffffff, Runs.record(slower, 2));
        Plot plot = Runs.plot(
                Runs.record(Scene.of(DRIFTING), 1), List.of(ghost), Set.of(Quantity.SPEED, Quantity.HEIGHT), "box");
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(PlotCsv.of(plot))
                    .isEqualTo("Time (s),Speed of Box (m/s),\"Speed of Box, Earlier run (m/s)\","
                            + "Height of Box (m),\"Height of Box, Earlier run (m)\"\r\n"
                            + "0,2.5,0.5,1500,1500\r\n0.016667,2.5,0.5,1500,1500\r\n0.033333,,0.5,,1500\r\n");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void namesStayTextAndEqualOnesAreToldApart() {
        Scene scene = Scene.of(
                DRIFTING.with(Entity.NAME, "=1+1"),
                Runs.box("b", 5, 0).with(Entity.NAME, "-a,\"é\"\n@b"),
                Runs.box("c", 10, 0).with(Entity.NAME, "+Twin"),
                Runs.box("d", 15, 0).with(Entity.NAME, "+Twin"));

        assertThat(PlotCsv.of(
                        Runs.plot(Runs.record(scene, 0), List.of(), Set.of(Quantity.SPEED), "box", "b", "c", "d")))
                .isEqualTo("Time (s),Speed of =1+1 (m/s),\"Speed of -a,\"\"é\"\"\n@b (m/s)\","
                        + "Speed of +Twin [c] (m/s),Speed of +Twin [d] (m/s)\r\n0,2.5,0,0,0\r\n");
    }
}
