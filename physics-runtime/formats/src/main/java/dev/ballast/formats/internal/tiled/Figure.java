package dev.ballast.formats.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A shape in pixels. It stays a box, a circle or a capsule for as long as it is one. */
sealed interface Figure {
    Figure moved(AffineTransformation by);

    /** Returns what it covers. A line covers nothing. */
    Geometry area();

    /** What can fill a frame. */
    enum Kind {
        RECTANGLE,
        ELLIPSE,
        CAPSULE
    }

    /** A shape that fills a frame, which lies about the origin until it is placed. */
    record Framed(Kind kind, double width, double height, AffineTransformation place) implements Figure {
        private static final int ROUND_CORNERS = 32;

        /** Returns one whose top left corner is the origin. */
        static Framed of(Kind kind, double width, double height) {
            return new Framed(
                    kind,
                    Math.abs(width),
                    Math.abs(height),
                    AffineTransformation.translationInstance(width / 2, height / 2));
        }

        @Override
        public Figure moved(AffineTransformation by) {
            return new Framed(kind, width, height, new AffineTransformation(place).compose(by));
        }

        @Override
        public Geometry area() {
            if (kind == Kind.RECTANGLE) {
                return place.transform(Areas.rectangle(-width / 2, -height / 2, width, height));
            }
            double radiusX = (kind == Kind.ELLIPSE ? width : Math.min(width, height)) / 2;
            double radiusY = kind == Kind.ELLIPSE ? height / 2 : radiusX;
            List<Coordinate> corners = new ArrayList<>();
            for (int quarter = 0; quarter < 4; quarter++) {
                for (int step = 0; step <= ROUND_CORNERS / 4; step++) {
                    double angle = 2 * Math.PI * step / ROUND_CORNERS;
                    corners.add(new Coordinate(
                            (quarter % 2 * 2 - 1) * (width / 2 - radiusX * (1 - Math.cos(angle))),
                            (quarter / 2 * 2 - 1) * (height / 2 - radiusY * (1 - Math.sin(angle)))));
                }
            }
            return place.transform(Areas.FACTORY
                    .createMultiPointFromCoords(corners.toArray(Coordinate[]::new))
                    .convexHull());
        }

        Coordinate center() {
            return Areas.moved(new Coordinate(), place);
        }

        /** Returns its width and height as placed. */
        Vector2d size() {
            return new Vector2d(width * axis(0).length(), height * axis(1).length());
        }

        /** Returns the clockwise turn, up to a quarter either way, as half a turn changes nothing. */
        double radians() {
            return Math.atan(axis(0).y / axis(0).x);
        }

        /** Tells whether a box, a circle or a capsule is exactly this. */
        boolean isPrimitive() {
            return Math.abs(axis(0).dot(axis(1))) < 1e-9
                    && switch (kind) {
                        case RECTANGLE -> true;
                        case ELLIPSE -> Math.abs(size().x - size().y) <= 1e-4 * size().x;
                        case CAPSULE -> Math.abs(axis(0).length() - axis(1).length()) < 1e-9;
                    };
        }

        private Vector2d axis(int index) {
            double[] matrix = place.getMatrixEntries();
            return new Vector2d(matrix[index], matrix[3 + index]);
        }
    }

    /** Any area. */
    record Filled(Geometry area) implements Figure {
        @Override
        public Figure moved(AffineTransformation by) {
            return new Filled(by.transform(area));
        }
    }

    /** A line through points. */
    record Line(List<Coordinate> points, boolean loop) implements Figure {
        @Override
        public Figure moved(AffineTransformation by) {
            return new Line(points.stream().map(point -> Areas.moved(point, by)).toList(), loop);
        }

        @Override
        public Geometry area() {
            return Areas.FACTORY.createPolygon();
        }
    }
}
