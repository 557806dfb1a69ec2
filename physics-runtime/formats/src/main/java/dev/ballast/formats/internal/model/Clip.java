package dev.ballast.formats.internal.model;

import java.util.List;

/** An animation of a model's nodes. */
public final class Clip {
    private final String name;
    private final List<Channel> channels;
    private final double seconds;

    Clip(String name, List<Channel> channels) {
        this.name = name;
        this.channels = channels;
        seconds = channels.stream().mapToDouble(Channel::seconds).max().orElse(0);
    }

    /** Returns its name, which no other clip of the model has. */
    public String name() {
        return name;
    }

    public double seconds() {
        return seconds;
    }

    void applyTo(List<Transform> transforms, double time) {
        channels.forEach(
                channel -> transforms.set(channel.node(), channel.applyTo(transforms.get(channel.node()), time)));
    }
}
