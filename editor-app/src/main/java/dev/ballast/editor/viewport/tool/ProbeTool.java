package dev.ballast.editor.viewport.tool;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.handle.Handle;
import dev.ballast.editor.viewport.handle.Pointing;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.handle.Snapping;
import dev.ballast.editor.viewport.solid.Spot;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.simulation.Hit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Casts a ray or a shape between two points, and shows what it meets. It goes on casting as the scene changes or plays. */
final class ProbeTool extends SpanTool {
    private enum Form {
        RAY,
        SPHERE,
        BOX,
        CAPSULE
    }

    /** In 3D a cast starts this far off the clicked surface, beyond the shape's own reach, so as not to start inside it. */
    private static final double LIFT_METRES = 0.5;

    private static final int MISSED = 0x9aa5b5;
    private static final int HIT = 0xff4d4d;

    private final Prober prober;
    private final ObjectProperty<Form> form = new SimpleObjectProperty<>(Form.RAY);
    private final DoubleProperty radius = new SimpleDoubleProperty(0.25);
    private final BooleanProperty withSensors = new SimpleBooleanProperty();

    ProbeTool(Workspace workspace, Snapping snapping, Runnable changed) {
        super(snapping);
        prober = new Prober(workspace, changed);
        Stream.of(form, radius, withSensors).forEach(option -> option.subscribe(changed));
    }

    Toolbox.Option[] options() {
        Toolbox.Option sizes = Toolbox.menu(
                "probe-size",
                "The width of the shape that is cast",
                List.<Number>of(0.05, 0.1, 0.25, 0.35, 0.5, 1.0),
                reach -> Sketch.metres(2 * reach.doubleValue()) + " wide",
                radius);
        sizes.actions().forEach(size -> size.enabledWhen(form.isNotEqualTo(Form.RAY)));
        return new Toolbox.Option[] {
            Toolbox.menu(
                    "probe-form",
                    "What is cast",
                    List.of(Form.values()),
                    each -> Spelling.label(each.name().toLowerCase(Locale.ROOT)),
                    form),
            sizes,
            Toolbox.Option.buttons(Action.toggle("probe-sensors", "Hit Sensors", withSensors))
        };
    }

    @Override
    public String hint() {
        return span.isMidway()
                ? "Click where the cast ends"
                : "Click where the cast starts, and where it ends · Then drag either end";
    }

    @Override
    public List<Handle> handles(Pointing pointer) {
        return span.handles(pointer.view(), true);
    }

    @Override
    public void sketch(Pointing pointer, Sketch sketch) {
        span.ends(pointer)
                .map(ends -> new Cast(ends, shape(), worldOf(pointer), withSensors.get()))
                .flatMap(cast -> prober.answerTo(cast, pointer.shown()))
                .ifPresent(answer -> show(
                        answer.cast(), answer.hit(), pointer.shown().blueprint().scene(), sketch));
    }

    @Override
    public void click(Pointing pointer) {
        Vector3d point = span.pointAt(pointer);
        if (!span.isMidway()) {
            prober.forget();
            if (!pointer.view().isFlat()) {
                Vector3dc normal = pointer.picture()
                        .ground()
                        .spotAt(pointer.x(), pointer.y(), solid -> true)
                        .map(Spot::normal)
                        .orElse(Axis.Y.direction());
                point.fma(
                        LIFT_METRES
                                + shape().map(shape -> shape.bounds().max().y()).orElse(0.0),
                        normal);
            }
        }
        span.put(point);
    }

    private static Dimension worldOf(Pointing pointer) {
        return pointer.view().isFlat() ? Dimension.TWO_D : Dimension.THREE_D;
    }

    private Optional<Shape> shape() {
        return switch (form.get()) {
            case RAY -> Optional.empty();
            case SPHERE -> Optional.of(new Shape.Sphere(radius.get()));
            case BOX -> Optional.of(new Shape.Box(new Vector3d(radius.get())));
            case CAPSULE -> Optional.of(new Shape.Capsule(radius.get(), 1.5 * radius.get()));
        };
    }

    private static void show(Cast cast, Optional<Hit> hit, Scene scene, Sketch sketch) {
        Span.Ends ends = cast.ends();
        Vector3dc stop = hit.<Vector3dc>map(
                        found -> ends.way().normalize(found.distance()).add(ends.start()))
                .orElse(ends.end());
        sketch.line(stop, ends.end(), MISSED, 1);
        sketch.line(ends.start(), stop, Sketch.GREEN, 2);
        cast.shape().ifPresent(shape -> {
            sketch.wireframe(shape, cast.world(), Pose.of(ends.start(), new Quaterniond()), MISSED);
            sketch.wireframe(shape, cast.world(), Pose.of(stop, new Quaterniond()), Sketch.GREEN);
        });
        hit.ifPresentOrElse(
                found -> {
                    Vector3dc normal = found.normal();
                    sketch.line(
                            found.point(),
                            found.point().fma(45 * sketch.view().metresPerPixel(found.point()), normal, new Vector3d()),
                            HIT,
                            2);
                    sketch.dot(found.point(), HIT);
                    sketch.caption(
                            found.point(),
                            scene.find(found.entity()).map(Entity::displayName).orElse(found.entity()) + " after "
                                    + Sketch.metres(found.distance()) + "\nNormal "
                                    + DoubleStream.of(normal.x(), normal.y(), normal.z())
                                            .limit(cast.world() == Dimension.TWO_D ? 2 : 3)
                                            .mapToObj(part -> Sketch.rounded(part, 100))
                                            .collect(Collectors.joining(", ")));
                },
                () -> sketch.caption(
                        stop, "No hit in " + Sketch.metres(ends.way().length())));
    }
}
