package dev.ballast.debug;

/** How a debug line looks, and what a legend calls it. It is immutable. */
public final class LineStyle {
    private final String label;
    private final int rgb;
    private final double width;
    private final double opacity;
    private final double hiddenOpacity;

    private LineStyle(String label, int rgb, double width, double opacity, double hiddenOpacity) {
        this.label = label;
        this.rgb = rgb;
        this.width = width;
        this.opacity = opacity;
        this.hiddenOpacity = hiddenOpacity;
    }

    /** Returns an opaque style, one pixel wide, that solids hide. The colour is 0xRRGGBB. */
    public static LineStyle of(String label, int rgb) {
        return new LineStyle(label, rgb, 1, 1, 0);
    }

    public LineStyle withWidth(double pixels) {
        return new LineStyle(label, rgb, pixels, opacity, hiddenOpacity);
    }

    /** Returns this style showing through solids, with an opacity from 0 to 1. */
    public LineStyle withHiddenOpacity(double behindSolids) {
        return new LineStyle(label, rgb, width, opacity, unit(behindSolids));
    }

    /** Returns this style with a share, from 0 to 1, of its opacity. */
    public LineStyle faded(double share) {
        return share >= 1 ? this : new LineStyle(label, rgb, width, opacity * unit(share), hiddenOpacity * unit(share));
    }

    public String label() {
        return label;
    }

    /** Returns the colour as 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }

    /** Returns the width in pixels. */
    public double width() {
        return width;
    }

    /** Returns the opacity in the open, from 0 to 1. */
    public double opacity() {
        return opacity;
    }

    /** Returns the opacity, from 0 to 1, where a solid is in front. */
    public double hiddenOpacity() {
        return hiddenOpacity;
    }

    private static double unit(double value) {
        return Math.max(0, Math.min(1, value));
    }

    @Override
    public String toString() {
        return label;
    }
}
