package dev.ballast.debug;

import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.ComponentType;
import java.util.List;

/**
 * The solids that show a component which has no collider of its own, such as wheels or water. It is a {@linkplain ComponentType#withRole role}
 * of the component's type. In play it is asked again when the entity is edited, and when the state of its behaviour changes.
 */
@FunctionalInterface
public interface Appearance {
    /** Returns the solids of an entity that has the component. */
    List<Piece> piecesOf(String entityId, DebugScene scene);

    /** One solid. It is immutable. */
    final class Piece {
        private final Shape shape;
        private final Pose pose;
        private final int rgb;
        private final boolean translucent;

        private Piece(Shape shape, Pose pose, int rgb, boolean translucent) {
            this.shape = shape;
            this.pose = pose;
            this.rgb = rgb;
            this.translucent = translucent;
        }

        /** Returns an opaque piece. The pose is relative to the entity's, with no scale, and the colour is 0xRRGGBB. */
        public static Piece of(Shape shape, Pose pose, int rgb) {
            return new Piece(shape, pose, rgb, false);
        }

        /** Returns this piece as one that can be seen through. */
        public Piece translucent() {
            return new Piece(shape, pose, rgb, true);
        }

        public Shape shape() {
            return shape;
        }

        /** Returns the pose relative to the entity's. */
        public Pose pose() {
            return pose;
        }

        /** Returns the colour as 0xRRGGBB. */
        public int rgb() {
            return rgb;
        }

        public boolean isTranslucent() {
            return translucent;
        }
    }
}
