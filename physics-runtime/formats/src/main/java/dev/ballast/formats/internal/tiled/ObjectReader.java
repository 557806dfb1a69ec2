package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.Sources;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Reads objects, and the templates that they name. */
final class ObjectReader {
    private static final int MOST_CORNERS = 20_000;
    private static final int LONGEST_TEMPLATE_CHAIN = 16;
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    private record Resolved(ObjectNode json, Traits traits, Optional<Stamp> stamp) {}

    private final MapFiles files;
    private final Notes notes;

    ObjectReader(MapFiles files, Notes notes) {
        this.files = files;
        this.notes = notes;
    }

    /** Reads an object of the file at a path. A collision shape is given no tilesets, as it cannot be a tile. */
    MapObject read(Fields written, String path, Optional<Tilesets> tilesets) {
        String owner = ("object " + written.text("id")).strip();
        Resolved resolved = resolve(written.calledBy(owner), List.of(path), tilesets);
        Fields object = new Fields(resolved.json(), owner);
        if (object.has("text")) {
            notes.add("Texts became empty entities.", object.text("name").isBlank() ? owner : object.text("name"));
        }
        return new MapObject(
                written.text("id"),
                object.text("name"),
                object.type(),
                new Coordinate(object.number("x", 0), object.number("y", 0)),
                object.number("width", 0),
                object.number("height", 0),
                object.number("rotation", 0),
                object.flag("visible", true),
                object.number("opacity", 1),
                object.has("gid") ? Optional.empty() : figureOf(object),
                resolved.stamp(),
                resolved.traits());
    }

    private Resolved resolve(Fields object, List<String> trail, Optional<Tilesets> tilesets) {
        if (!(object.json() instanceof ObjectNode own)) {
            throw new Flaw("one of its objects or templates holds no object.");
        }
        Resolved base = object.text("template").isEmpty()
                ? new Resolved(own.objectNode(), Traits.NONE, Optional.empty())
                : template(
                        Sources.resolve(trail.get(trail.size() - 1), object.text("template")),
                        trail,
                        tilesets.isPresent());
        if (SHAPES.stream().anyMatch(own::has)) {
            base.json().remove(SHAPES);
        }
        if (own.has("type")) {
            base.json().remove("class");
        }
        return new Resolved(
                base.json().setAll(own),
                base.traits().under(Traits.of(object, notes)),
                object.has("gid")
                        ? tilesets.flatMap(all -> all.stamp(LayerData.gidIn(object.text("gid"), object)))
                        : base.stamp());
    }

    private Resolved template(String path, List<String> trail, boolean mayBeTile) {
        if (trail.contains(path) || trail.size() > LONGEST_TEMPLATE_CHAIN) {
            throw new Flaw("the template \"" + path + "\" is part of a loop, or of too long a chain, of templates.");
        }
        Fields template = files.read(path, "template");
        return resolve(
                template.part("object"),
                Stream.concat(trail.stream(), Stream.of(path)).toList(),
                Optional.of(template)
                        .filter(any -> mayBeTile)
                        .map(any -> new Tilesets(
                                template.has("tileset") ? List.of(template.part("tileset")) : List.of(), path, files)));
    }

    private Optional<Figure> figureOf(Fields object) {
        if (object.has("polygon")) {
            Geometry area = Areas.enclosedBy(pointsOf(object, "polygon"));
            if (area.getNumGeometries() > 1
                    || Areas.polygonsOf(area).stream().anyMatch(part -> part.getNumInteriorRing() > 0)) {
                notes.add("Polygons that cross themselves were split.", object.owner());
            }
            return Optional.of(new Figure.Filled(area));
        } else if (object.has("polyline")) {
            return Optional.of(new Figure.Line(pointsOf(object, "polyline"), false));
        }
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        if (object.has("text") || object.flag("point", false) || (width == 0 && height == 0)) {
            return Optional.empty();
        }
        if (width == 0 || height == 0) {
            return Optional.of(new Figure.Line(List.of(new Coordinate(), new Coordinate(width, height)), false));
        }
        Figure.Kind kind = object.flag("ellipse", false)
                ? Figure.Kind.ELLIPSE
                : object.flag("capsule", false) ? Figure.Kind.CAPSULE : Figure.Kind.RECTANGLE;
        return Optional.of(Figure.Framed.of(kind, width, height));
    }

    private static List<Coordinate> pointsOf(Fields object, String key) {
        List<Fields> points = object.list(key);
        if (points.size() > MOST_CORNERS) {
            throw new Flaw(object.owner() + " has more than the limit of 20,000 points.");
        }
        return points.stream()
                .map(point -> new Coordinate(point.number("x", 0), point.number("y", 0)))
                .toList();
    }
}
