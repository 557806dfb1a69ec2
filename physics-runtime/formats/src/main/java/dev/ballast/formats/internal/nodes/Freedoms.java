package dev.ballast.formats.internal.nodes;

import dev.ballast.backend.Limit;
import dev.ballast.component.Joint;
import dev.ballast.formats.internal.draft.Tidy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The limits and drives of a joint in the file, axis by axis: X, Y and Z along, then about. */
final class Freedoms {
    static final int ANGULAR = 3;

    private static final double FAR = 1e4;
    /** JSON has no infinity, so tools write the largest float for a bound that is none. */
    private static final double ENDLESS = 1e30;

    private static final double UNLIMITED_FORCE = 1e9;

    /** A limit as stiff as this is a hard one. */
    private static final double RIGID = 1e9;

    private final Dialect dialect;
    private final Consumer<String> note;
    private final List<Freedom> axes = new ArrayList<>(Collections.nCopies(6, Freedom.FREE));
    private Freedom distance = Freedom.FREE;
    private OptionalInt coneAxis = OptionalInt.empty();

    Freedoms(Dialect dialect, Consumer<String> note) {
        this.dialect = dialect;
        this.note = note;
    }

    List<Freedom> axes() {
        return axes;
    }

    /** Returns the limit of the distance between the frames, if that is all there is to the joint. */
    Optional<Freedom> distanceAlone() {
        return Optional.of(distance)
                .filter(any -> !distance.equals(Freedom.FREE) && axes.stream().allMatch(Freedom.FREE::equals));
    }

    OptionalInt coneAxis() {
        return coneAxis;
    }

    /** OMI's first form names the bounds otherwise, and has them at 0 where they are left out. */
    void limit(Part limit) {
        for (int first : List.of(0, ANGULAR)) {
            List<Integer> named = limit.get(first == 0 ? "linearAxes" : "angularAxes").items().stream()
                    .map(Freedoms::axisOf)
                    .distinct()
                    .toList();
            double reach = first == 0 ? FAR : Math.PI;
            boolean open = dialect == Dialect.KHR || limit.has("min") || limit.has("max");
            double min =
                    bound(limit.get(limit.has("min") ? "min" : "lowerLimit").number(open ? -reach : 0), reach);
            double max =
                    bound(limit.get(limit.has("max") ? "max" : "upperLimit").number(open ? reach : 0), reach);
            if (first == ANGULAR && named.size() == 1 && max - min > 2 * Math.PI + 1e-3) {
                note.accept("Joint limits that span more than a whole turn were left out.");
            } else if (min > max && !named.isEmpty()) {
                note.accept("Joint limits whose least is above their greatest were left out.");
            } else if (named.size() > 1 && (dialect == Dialect.KHR || min >= 0) && max > 0) {
                round(first, named, new Limit(Math.max(0, min), max), limit);
            } else if (min > -reach || max < reach) {
                Limit range = new Limit(
                        named.size() > 1 && dialect == Dialect.KHR ? 0 : min,
                        named.size() > 1 && dialect == Dialect.KHR ? 0 : max);
                named.forEach(axis -> narrow(first + axis, range, limit));
            }
        }
    }

    /** The effective mass of an axis is asked for only by a drive whose gains are accelerations. */
    void drive(Part drive, IntToDoubleFunction effectiveMass) {
        String type = drive.get("type").word("");
        if (!type.equals("linear") && !type.equals("angular")) {
            throw drive.get("type").wrong("linear or angular");
        }
        int axis = axisOf(drive.get("axis")) + (type.equals("linear") ? 0 : ANGULAR);
        double stiffness = drive.get("stiffness").amount(0);
        double damping = drive.get("damping").amount(0);
        double maxForce = Math.min(drive.get("maxForce").amount(UNLIMITED_FORCE), UNLIMITED_FORCE);
        if (maxForce == 0 || stiffness + damping == 0 || axes.get(axis).limit().isLocked()) {
            return;
        }
        double scale = 1;
        if (drive.get("mode").word("force").equals("acceleration")) {
            note.accept("Drives in acceleration mode became forces, for the masses that their bodies have now.");
            scale = effectiveMass.applyAsDouble(axis);
        }
        if (axes.get(axis).drive().isPresent()) {
            note.accept("Where an axis of a joint had several drives or springs, only the last was taken.");
        }
        Freedom.Drive spring = new Freedom.Drive(
                maxForce,
                stiffness == 0 ? 0 : drive.get("positionTarget").number(0),
                damping == 0 ? 0 : drive.get("velocityTarget").number(0),
                gain(stiffness * scale),
                gain(damping * scale));
        axes.set(axis, new Freedom(axes.get(axis).limit(), axes.get(axis).compliance(), Optional.of(spring)));
    }

    /** Takes out the drives that hold every moving axis still with one force, which is friction, and returns that force. */
    double takeFriction() {
        List<Optional<Freedom.Drive>> drives = axes.stream()
                .filter(axis -> !axis.limit().isLocked())
                .map(Freedom::drive)
                .distinct()
                .toList();
        double friction = drives.size() != 1
                ? 0
                : drives.get(0)
                        .filter(drive -> drive.isRigid() && drive.speed() == 0)
                        .map(Freedom.Drive::maxForce)
                        .orElse(0.0);
        if (friction > 0) {
            axes.replaceAll(axis -> new Freedom(axis.limit(), axis.compliance(), Optional.empty()));
        }
        return friction;
    }

    /** Makes a limit of the distance that is not alone into one on each axis, as Ballast has no other way to hold both. */
    void squareOff() {
        if (distance.drive().isPresent()) {
            note.accept("A spring on the distance was left out of joints that have other limits or drives too.");
        }
        if (!distance.limit().isFree()) {
            note.accept("A joint's reach within a ball or a tube became one within a box.");
            IntStream.range(0, ANGULAR)
                    .filter(axis -> axes.get(axis).limit().isFree())
                    .forEach(axis -> axes.set(
                            axis,
                            new Freedom(
                                    Limit.within(distance.limit().max()),
                                    distance.compliance(),
                                    axes.get(axis).drive())));
        }
    }

    /** Over several axes, a limit bounds a distance from a point or a line, or the angle of a cone. */
    private void round(int first, List<Integer> named, Limit range, Part limit) {
        if (first == 0 && named.size() == 3) {
            distance = springOf(range, limit)
                    .map(spring -> new Freedom(distance.limit(), distance.compliance(), Optional.of(spring)))
                    .orElseGet(() -> new Freedom(range, complianceOf(limit), distance.drive()));
            return;
        }
        if (first == 0) {
            note.accept("A joint's reach within a ball or a tube became one within a box.");
        } else if (named.size() == 3) {
            note.accept("A limit on a joint's whole turn became one on its swing and one on its twist.");
        } else {
            coneAxis = OptionalInt.of(3 - named.get(0) - named.get(1));
        }
        if (range.min() > 0) {
            note.accept("The inner bound of a cone or a tube was left out.");
        }
        if (first == 0 || range.max() < Math.PI - 1e-6) {
            named.forEach(axis -> narrow(first + axis, Limit.within(range.max()), limit));
        }
    }

    /** A soft limit with no room in it is a spring, and becomes a drive. */
    private Optional<Freedom.Drive> springOf(Limit range, Part limit) {
        return range.isLocked() && stiffnessOf(limit).isPresent()
                ? Optional.of(new Freedom.Drive(
                        UNLIMITED_FORCE,
                        range.min(),
                        0,
                        stiffnessOf(limit).getAsDouble(),
                        gain(limit.get("damping").amount(0))))
                : Optional.empty();
    }

    private void narrow(int axis, Limit range, Part limit) {
        Freedom before = axes.get(axis);
        Optional<Freedom.Drive> spring = springOf(range, limit);
        if (spring.isPresent()) {
            axes.set(axis, new Freedom(before.limit(), before.compliance(), spring));
            return;
        }
        double min = Math.max(before.limit().min(), range.min());
        double max = Math.min(before.limit().max(), range.max());
        axes.set(
                axis,
                new Freedom(
                        dialect == Dialect.KHR && min <= max ? new Limit(min, max) : range,
                        complianceOf(limit),
                        before.drive()));
    }

    private double complianceOf(Part limit) {
        OptionalDouble stiffness = stiffnessOf(limit);
        if (stiffness.isPresent() && limit.has("damping")) {
            note.accept("The damping of soft joint limits was left out. Ballast damps them so that they settle.");
        }
        return stiffness.isPresent()
                ? Tidy.number(Math.min(
                        1 / stiffness.getAsDouble(), Joint.COMPLIANCE.range().max()))
                : 0;
    }

    /** Godot writes its solver's bias there, a share from 0 to 1, which as a spring would hold nothing up. */
    private OptionalDouble stiffnessOf(Part limit) {
        double stiffness = limit.get("stiffness").number(RIGID);
        if (dialect == Dialect.OMI && stiffness <= 1) {
            note.accept(
                    "A stiffness of 1 or less is Godot's solver setting and no spring, so those joint limits are hard.");
            return OptionalDouble.empty();
        }
        return stiffness > 0 && stiffness < RIGID ? OptionalDouble.of(stiffness) : OptionalDouble.empty();
    }

    private static double bound(double value, double reach) {
        return Math.abs(value) < ENDLESS ? value : Math.copySign(reach, value);
    }

    private static double gain(double value) {
        return Tidy.number(Joint.MOTOR_STIFFNESS.range().clamp(value));
    }

    private static int axisOf(Part index) {
        if (index.index() > 2) {
            throw index.wrong("0, 1 or 2");
        }
        return index.index();
    }
}
