package dev.ballast.character;

import java.util.Optional;

/** What a character is doing at one moment. Only the runtime implements it. */
public interface CharacterState {
    /** The ways of moving. All but the first two need {@link Parkour}. Later releases may add more. */
    enum Mode {
        GROUNDED,
        AIRBORNE,
        VAULTING,
        MANTLING,
        HANGING,
        CLIMBING,
        WALL_RUNNING
    }

    Mode mode();

    default boolean isGrounded() {
        return mode() == Mode.GROUNDED;
    }

    /** Returns the body that it stands on or holds, and moves with. */
    Optional<String> support();
}
