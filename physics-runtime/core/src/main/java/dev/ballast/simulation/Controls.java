package dev.ballast.simulation;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What a player asks for: a way to go, and buttons. It is immutable. {@link Input#controls} hands it to a simulation. */
public final class Controls {
    /** The player at this machine's keyboard. */
    public static final String LOCAL = "player";

    public static final String JUMP = "jump";
    public static final String SPRINT = "sprint";
    public static final String DROP = "drop";
    public static final String USE = "use";

    public static final Controls NONE = new Controls(0, 0, 0, Set.of(), Set.of());

    private final double right;
    private final double forward;
    private final double heading;
    private final Set<String> held;
    private final Set<String> pressed;

    private Controls(double right, double forward, double heading, Set<String> held, Set<String> pressed) {
        this.right = right;
        this.forward = forward;
        this.heading = heading;
        this.held = held;
        this.pressed = pressed;
    }

    /** Sets the stick or the arrow keys, each from -1 to 1. In 2D, forward is up. */
    public Controls withMove(double toTheRight, double ahead) {
        if (!(Math.abs(toTheRight) <= 1 && Math.abs(ahead) <= 1)) {
            throw new IllegalArgumentException(
                    "A move must be from -1 to 1, not " + toTheRight + " and " + ahead + ".");
        }
        return new Controls(toTheRight + 0.0, ahead + 0.0, heading, held, pressed);
    }

    /** Sets which way is forward in 3D, as a turn about Y in radians, such as the camera's. At 0 forward is -Z, and right is +X. */
    public Controls withHeading(double radians) {
        if (!Double.isFinite(radians)) {
            throw new IllegalArgumentException("A heading cannot be " + radians + ".");
        }
        return new Controls(right, forward, radians, held, pressed);
    }

    /** Sets all the buttons that are down: this class's constants, or any other names. */
    public Controls holding(String... buttons) {
        return new Controls(right, forward, heading, Set.copyOf(List.of(buttons)), pressed);
    }

    /** Returns the stick's way to the right, from -1 to 1. */
    public double right() {
        return right;
    }

    /** Returns the stick's way ahead, from -1 to 1. */
    public double forward() {
        return forward;
    }

    /** Returns the turn about Y that is forward, in radians. */
    public double heading() {
        return heading;
    }

    /** Returns the level way to go in 3D, no longer than 1. */
    public Vector3d direction() {
        return new Vector3d(right, 0, -forward).rotateY(heading).div(Math.max(1, Math.hypot(right, forward)));
    }

    public boolean isHeld(String button) {
        return held.contains(button);
    }

    /** Tells whether a button went down since the step before, even if it is up again. Only {@link Simulation#controls} knows. */
    public boolean wasPressed(String button) {
        return pressed.contains(button);
    }

    /** Returns newer controls, with the presses that no step has seen yet. */
    Controls followedBy(Controls newer) {
        Set<String> presses = Stream.concat(
                        pressed.stream(), newer.held.stream().filter(button -> !held.contains(button)))
                .collect(Collectors.toUnmodifiableSet());
        return new Controls(newer.right, newer.forward, newer.heading, newer.held, presses);
    }

    Controls seen() {
        return pressed.isEmpty() ? this : new Controls(right, forward, heading, held, Set.of());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Controls that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Controls[" + right + ", " + forward + ", " + heading + ", " + new TreeSet<>(held) + "]";
    }

    private List<Object> values() {
        return List.of(right, forward, heading, held, pressed);
    }
}
