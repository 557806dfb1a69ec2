package dev.ballast.character.internal;

import dev.ballast.character.CharacterState;
import dev.ballast.scene.Data;
import dev.ballast.simulation.LiveValues;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that a character carries from step to step. A step changes a copy, which never changes once that step is over. */
final class Motion implements CharacterState, LiveValues {
    static final Vector3dc NONE = new Vector3d();
    static final double LONG_AGO = 1e6;

    Mode mode = Mode.AIRBORNE;
    Optional<String> support = Optional.empty();

    /** Its own, relative to its support. */
    Vector3dc velocity = NONE;

    /** The level velocity that a platform or a launch has given it. Steering in the air does not use that up. */
    Vector3dc drift = NONE;

    /** What its body was last given. Any other velocity there is someone's launch. */
    Vector3dc reported = NONE;

    /** Where its body was last sent. Anywhere else, someone has teleported it. */
    Vector3dc sentTo = NONE;

    /** The level way into the wall that it holds, or last ran on. */
    Vector3dc toWall = NONE;

    /** The stretches of a vault or a mantle that are still to go. */
    List<Vector3dc> route = List.of();

    double secondsInMode;
    double sinceGround = LONG_AGO;
    double sinceJumpPress = LONG_AGO;
    double sinceLetGo = LONG_AGO;

    static Motion of(List<?> stored) {
        Iterator<?> values = stored.iterator();
        Motion motion = new Motion();
        motion.mode = Mode.valueOf((String) values.next());
        motion.support = Optional.of((String) values.next()).filter(id -> !id.isEmpty());
        motion.velocity = Data.vectorOf(values.next());
        motion.drift = Data.vectorOf(values.next());
        motion.reported = Data.vectorOf(values.next());
        motion.sentTo = Data.vectorOf(values.next());
        motion.toWall = Data.vectorOf(values.next());
        motion.route = ((List<?>) values.next())
                .stream().<Vector3dc>map(Data::vectorOf).toList();
        motion.secondsInMode = (Double) values.next();
        motion.sinceGround = (Double) values.next();
        motion.sinceJumpPress = (Double) values.next();
        motion.sinceLetGo = (Double) values.next();
        return motion;
    }

    List<Object> stored() {
        return List.of(
                mode.name(),
                support.orElse(""),
                velocity,
                drift,
                reported,
                sentTo,
                toWall,
                route,
                secondsInMode,
                sinceGround,
                sinceJumpPress,
                sinceLetGo);
    }

    Motion after(double seconds) {
        Motion next = new Motion();
        next.mode = mode;
        next.support = support;
        next.velocity = velocity;
        next.drift = drift;
        next.reported = reported;
        next.toWall = toWall;
        next.route = route;
        next.secondsInMode = secondsInMode + seconds;
        next.sinceGround = mode == Mode.GROUNDED ? 0 : sinceGround + seconds;
        next.sinceJumpPress = sinceJumpPress + seconds;
        next.sinceLetGo = sinceLetGo + seconds;
        return next;
    }

    @Override
    public Mode mode() {
        return mode;
    }

    @Override
    public Optional<String> support() {
        return support;
    }

    @Override
    public Map<String, String> liveValues() {
        return Map.of(
                "Character",
                mode.name().charAt(0)
                        + mode.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' '));
    }
}
