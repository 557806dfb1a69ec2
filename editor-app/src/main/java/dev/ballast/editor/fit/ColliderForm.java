package dev.ballast.editor.fit;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Rotations;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The keys of a collider that give its shape and place. All its other keys, such as friction and layers, outlive a fit. */
final class ColliderForm {
    static final Component BLANK = Component.named(Collider.COMPONENT.name());

    private static final List<Property<?>> KEYS = List.of(
            Collider.SHAPE,
            Collider.SIZE,
            Collider.RADIUS,
            Collider.HEIGHT,
            Collider.MESH,
            Collider.POINTS,
            Collider.LOOP,
            Collider.HEIGHTS,
            Collider.OFFSET,
            Collider.ROTATION);

    private ColliderForm() {}

    static List<Object> of(Entity entity) {
        return entity.component(BLANK.name())
                .map(collider -> KEYS.stream().map(collider::data).toList())
                .orElse(List.of());
    }

    static Component ofModel(ShapeKind shape, String model) {
        return BLANK.with(Collider.SHAPE, shape).with(Collider.MESH, model);
    }

    /** Writes a piece with five digits of the model's size, which is all that a model's file has, so that a metre reads as 1. */
    static Component of(Piece piece, double modelSize) {
        double steps = Math.pow(10, 4 - Math.floor(Math.log10(modelSize)));
        DoubleUnaryOperator round = number -> Data.tidy(Math.rint(number * steps) / steps);
        UnaryOperator<Vector3dc> roundAll = vector -> new Vector3d(
                round.applyAsDouble(vector.x()), round.applyAsDouble(vector.y()), round.applyAsDouble(vector.z()));
        Shape shape = piece.shape();
        Vector3d size = shape.bounds().size();
        double radius = round.applyAsDouble(size.x / 2);
        Component form;
        if (shape instanceof Shape.Hull hull) {
            form = BLANK.with(Collider.SHAPE, ShapeKind.HULL)
                    .with(
                            Collider.POINTS,
                            hull.surface().vertices().stream().map(roundAll).toList());
        } else if (shape instanceof Shape.Box) {
            form = BLANK.with(Collider.SIZE, roundAll.apply(size));
        } else if (shape instanceof Shape.Sphere) {
            form = BLANK.with(Collider.SHAPE, ShapeKind.SPHERE).with(Collider.RADIUS, radius);
        } else {
            boolean capsule = shape instanceof Shape.Capsule;
            form = BLANK.with(Collider.SHAPE, capsule ? ShapeKind.CAPSULE : ShapeKind.CYLINDER)
                    .with(Collider.RADIUS, radius)
                    .with(Collider.HEIGHT, Math.max(capsule ? 2 * radius : 0, round.applyAsDouble(size.y)));
        }
        Vector3d degrees = Rotations.toAngles(piece.pose().rotation())
                .mul(1000 * 180 / Math.PI)
                .round()
                .div(1000);
        form = form.with(Collider.OFFSET, roundAll.apply(piece.pose().position()))
                .withData(
                        Collider.ROTATION.key(),
                        Stream.of(degrees.x, degrees.y, degrees.z)
                                .map(Data::tidy)
                                .toList());
        for (Property<?> key : KEYS) {
            form = key.isDefault(form.data(key)) ? form.without(key.key()) : form;
        }
        return form;
    }

    /** Returns a collider with another form. */
    static Component replace(Component collider, Component form) {
        Component result = collider;
        for (Property<?> key : KEYS) {
            result = form.isSet(key) ? result.withData(key.key(), form.data(key)) : result.without(key.key());
        }
        return result;
    }
}
