package dev.ballast.formats.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Small jobs on plane geometry. */
final class Areas {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private Areas() {}

    static Geometry rectangle(double x, double y, double width, double height) {
        return FACTORY.toGeometry(new Envelope(x, x + width, y, y + height));
    }

    /** Returns what lies inside an outline, which may repeat points and cross itself. */
    static Geometry enclosedBy(List<Coordinate> corners) {
        CoordinateList ring = new CoordinateList(corners.toArray(Coordinate[]::new), false);
        ring.closeRing();
        if (ring.size() < 4) {
            return FACTORY.createPolygon();
        }
        Polygon area = FACTORY.createPolygon(ring.toCoordinateArray());
        return area.isValid() ? area : GeometryFixer.fix(area);
    }

    static List<Polygon> polygonsOf(Geometry area) {
        List<?> parts = PolygonExtracter.getPolygons(area);
        return parts.stream()
                .map(Polygon.class::cast)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** Cuts an area through its holes until no part has any. */
    static List<Polygon> withoutHoles(Geometry area) {
        List<Polygon> parts = new ArrayList<>();
        for (Polygon polygon : polygonsOf(area)) {
            int holes = polygon.getNumInteriorRing();
            if (holes == 0) {
                parts.add(polygon);
                continue;
            }
            double cut = IntStream.range(0, holes)
                    .mapToDouble(i ->
                            polygon.getInteriorRingN(i).getEnvelopeInternal().centre().x)
                    .sorted()
                    .toArray()[holes / 2];
            Envelope all = polygon.getEnvelopeInternal();
            for (double end : new double[] {all.getMinX() - 1, all.getMaxX() + 1}) {
                Geometry half = FACTORY.toGeometry(new Envelope(cut, end, all.getMinY() - 1, all.getMaxY() + 1));
                parts.addAll(withoutHoles(OverlayNGRobust.overlay(polygon, half, OverlayNG.INTERSECTION)));
            }
        }
        return parts;
    }

    /** Returns none for a sliver whose corners are too close to tell apart. */
    static List<Polygon> trianglesOf(Polygon polygon) {
        try {
            return polygonsOf(PolygonTriangulator.triangulate(polygon));
        } catch (IllegalStateException tooThin) {
            return List.of();
        }
    }

    static Coordinate moved(Coordinate point, AffineTransformation by) {
        return by.transform(point, new Coordinate());
    }
}
