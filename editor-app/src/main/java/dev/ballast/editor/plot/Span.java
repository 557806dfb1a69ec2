package dev.ballast.editor.plot;

/** A stretch of an axis, which is never empty. */
record Span(double from, double to) {
    double length() {
        return to - from;
    }

    /** Returns how far along it a value lies, from 0 to 1. */
    double shareOf(double value) {
        return (value - from) / length();
    }

    double at(double share) {
        return from + share * length();
    }

    /** Stretches it about a value, which keeps its place. */
    Span scaled(double factor, double about) {
        return new Span(about + (from - about) * factor, about + (to - about) * factor);
    }

    /** Moves it as little as it takes to hold a value. */
    Span holding(double value) {
        double shift = Math.min(0, value - from) + Math.max(0, value - to);
        return new Span(from + shift, to + shift);
    }
}
