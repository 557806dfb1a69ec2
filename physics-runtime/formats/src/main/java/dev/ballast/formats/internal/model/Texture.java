package dev.ballast.formats.internal.model;

import java.nio.ByteBuffer;

/** An sRGB image, and how it goes on beyond its edges. */
public final class Texture {
    /** What lies beyond an edge. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    private final String name;
    private final ByteBuffer image;
    private final Wrap across;
    private final Wrap down;
    private final boolean crisp;

    Texture(String name, ByteBuffer image, Wrap across, Wrap down, boolean crisp) {
        this.crisp = crisp;
        this.name = name;
        this.image = image;
        this.across = across;
        this.down = down;
    }

    /** Returns a name for its image, which other textures of the model have only if they show the same one. */
    public String name() {
        return name;
    }

    /** Returns the bytes of a PNG or JPEG file, which have not been decoded and may be damaged. */
    public byte[] image() {
        byte[] bytes = new byte[image.limit()];
        image.get(0, bytes);
        return bytes;
    }

    public Wrap across() {
        return across;
    }

    public Wrap down() {
        return down;
    }

    /** Tells whether its pixels stay sharp squares when it is enlarged. */
    public boolean isCrisp() {
        return crisp;
    }
}
