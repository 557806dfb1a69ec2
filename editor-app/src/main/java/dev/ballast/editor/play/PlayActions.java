package dev.ballast.editor.play;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.scene.Data;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Declares the Play menu. */
public final class PlayActions {
    public static final String SPEED = "Speed";

    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private PlayActions() {}

    /** Declares the actions. Both ways to stop go through {@code stop}, which may ask first. */
    public static void declare(Actions actions, Playback playback, Runnable stop) {
        ObservableValue<Boolean> active = playback.statusProperty().isNotEqualTo(Playback.Status.STOPPED);
        actions.add(
                Actions.Menu.PLAY,
                Action.of("play", "Play", playback::play)
                        .icon(MaterialDesignP.PLAY)
                        .shortcut("F5")
                        .checkedWhen(playback.statusProperty()
                                .map(status ->
                                        status == Playback.Status.RUNNING || status == Playback.Status.STARTING)),
                Action.of("pause", "Pause", () -> togglePause(playback))
                        .icon(MaterialDesignP.PAUSE)
                        .shortcut("F6")
                        .checkedWhen(playback.statusProperty().isEqualTo(Playback.Status.PAUSED))
                        .enabledWhen(active),
                Action.of("step", "Step", () -> playback.step(1))
                        .icon(MaterialDesignS.SKIP_NEXT)
                        .shortcut("F7")
                        .repeating(),
                Action.of("stop", "Stop", stop)
                        .icon(MaterialDesignS.STOP)
                        .shortcut("F8")
                        .alternativeShortcut("Shortcut+Period")
                        .enabledWhen(active),
                Action.of("play-or-stop", "Play or Stop", () -> togglePlay(playback, stop))
                        .shortcut("Shortcut+P"));
        actions.addSubmenu(
                Actions.Menu.PLAY,
                SPEED,
                SPEEDS.stream().map(speed -> playAt(speed, playback)).toArray(Action[]::new));
    }

    private static Action playAt(double speed, Playback playback) {
        return Action.of(
                        "speed-" + Math.round(speed * 100),
                        Data.format(speed) + "×",
                        () -> playback.speedProperty().set(speed))
                .checkedWhen(playback.speedProperty().isEqualTo(speed, 0));
    }

    private static void togglePlay(Playback playback, Runnable stop) {
        if (playback.status() == Playback.Status.STOPPED) {
            playback.play();
        } else {
            stop.run();
        }
    }

    private static void togglePause(Playback playback) {
        if (playback.status() == Playback.Status.PAUSED) {
            playback.play();
        } else {
            playback.pause();
        }
    }
}
