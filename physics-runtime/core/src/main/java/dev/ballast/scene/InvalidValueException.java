package dev.ballast.scene;

/** A value that does not fit its property. The message completes a sentence about it: "must be a number". */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    InvalidValueException(String message) {
        super(message);
    }

    static InvalidValueException expected(String what, Object found) {
        return new InvalidValueException("must be " + what + ", but is " + Data.describe(found));
    }
}
