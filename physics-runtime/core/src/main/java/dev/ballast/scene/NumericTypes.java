package dev.ballast.scene;

import dev.ballast.geometry.Rotations;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The value types that are made of numbers. */
final class NumericTypes {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private NumericTypes() {}

    private static Double number(Object data) {
        Object number =
                data instanceof String text && NUMBER.matcher(text.strip()).matches()
                        ? Double.valueOf(text.strip())
                        : data;
        if (number instanceof Number found && Double.isFinite(found.doubleValue())) {
            return found.doubleValue() + 0.0;
        }
        throw InvalidValueException.expected("a number", data);
    }

    private static List<Double> numbers(Object data, int fewest, int most, String what) {
        if (!(data instanceof List<?> list) || list.size() < fewest || list.size() > most) {
            throw InvalidValueException.expected(what, data);
        }
        try {
            return list.stream().map(NumericTypes::number).toList();
        } catch (InvalidValueException e) {
            throw InvalidValueException.expected(what, data);
        }
    }

    private static double at(Object list, int index) {
        return (Double) ((List<?>) list).get(index);
    }

    static final class Real extends ValueType<Double> {
        Real() {
            super(Kind.NUMBER);
        }

        @Override
        public Object normalize(Object data) {
            return number(data);
        }

        @Override
        Double decode(Object normalized, Unit unit) {
            return unit.toJava((Double) normalized);
        }

        @Override
        Object encode(Double value, Unit unit) {
            return unit.toStored(value);
        }
    }

    static final class Whole extends ValueType<Integer> {
        Whole() {
            super(Kind.INTEGER);
        }

        @Override
        public Object normalize(Object data) {
            double number = number(data);
            if (number != (int) number) {
                throw InvalidValueException.expected("a whole number", data);
            }
            return number;
        }

        @Override
        Integer decode(Object normalized, Unit unit) {
            return ((Double) normalized).intValue();
        }

        @Override
        Object encode(Integer value, Unit unit) {
            return value.doubleValue();
        }
    }

    static final class Vector extends ValueType<Vector3dc> {
        private final double missingZ;

        Vector(double missingZ) {
            super(Kind.VECTOR);
            this.missingZ = missingZ;
        }

        @Override
        public Object normalize(Object data) {
            List<Double> numbers = numbers(data, 2, 3, "two or three numbers");
            return numbers.size() == 3 ? numbers : List.of(numbers.get(0), numbers.get(1), missingZ);
        }

        @Override
        Vector3dc decode(Object normalized, Unit unit) {
            return new Vector3d(
                    unit.toJava(at(normalized, 0)), unit.toJava(at(normalized, 1)), unit.toJava(at(normalized, 2)));
        }

        @Override
        Object encode(Vector3dc value, Unit unit) {
            return List.of(unit.toStored(value.x()), unit.toStored(value.y()), unit.toStored(value.z()));
        }
    }

    static final class Rotation extends ValueType<Quaterniondc> {
        Rotation() {
            super(Kind.ROTATION);
        }

        @Override
        public Object normalize(Object data) {
            List<Double> numbers = numbers(data, 3, 4, "three angles or the four numbers of a quaternion");
            double lengthSquared =
                    numbers.stream().mapToDouble(number -> number * number).sum();
            if (numbers.size() == 4 && !(lengthSquared > 1e-12 && lengthSquared < 1e12)) {
                throw InvalidValueException.expected("a quaternion of length 1", data);
            }
            return numbers;
        }

        @Override
        Quaterniondc decode(Object normalized, Unit unit) {
            if (((List<?>) normalized).size() == 4) {
                return new Quaterniond(at(normalized, 0), at(normalized, 1), at(normalized, 2), at(normalized, 3))
                        .normalize();
            }
            return Rotations.fromAngles(
                    radians(at(normalized, 0)), radians(at(normalized, 1)), radians(at(normalized, 2)));
        }

        @Override
        Object encode(Quaterniondc value, Unit unit) {
            Vector3dc angles = Rotations.toAngles(value);
            return List.of(degrees(angles.x()), degrees(angles.y()), degrees(angles.z()));
        }

        private static double radians(double degrees) {
            return Math.toRadians(degrees % 360);
        }

        private static double degrees(double radians) {
            return Math.rint(Math.toDegrees(radians) * 1e9) / 1e9 + 0.0;
        }
    }

    static final class OneOrTwo extends ValueType<Vector2dc> {
        OneOrTwo() {
            super(Kind.ONE_OR_TWO);
        }

        @Override
        public Object normalize(Object data) {
            if (!(data instanceof List<?>)) {
                return number(data);
            }
            List<Double> numbers = numbers(data, 1, 2, "one number or two");
            return numbers.get(0).equals(numbers.get(numbers.size() - 1)) ? numbers.get(0) : numbers;
        }

        @Override
        Vector2dc decode(Object normalized, Unit unit) {
            return normalized instanceof Double both
                    ? new Vector2d(unit.toJava(both))
                    : new Vector2d(unit.toJava(at(normalized, 0)), unit.toJava(at(normalized, 1)));
        }

        @Override
        Object encode(Vector2dc value, Unit unit) {
            return value.x() == value.y()
                    ? unit.toStored(value.x())
                    : List.of(unit.toStored(value.x()), unit.toStored(value.y()));
        }
    }

    static final class MinMax extends ValueType<Interval> {
        MinMax() {
            super(Kind.INTERVAL);
        }

        @Override
        public Object normalize(Object data) {
            List<Double> numbers = numbers(data, 2, 2, "two numbers, [min, max]");
            if (numbers.get(0) > numbers.get(1)) {
                throw InvalidValueException.expected("[min, max] with the smaller number first", data);
            }
            return numbers;
        }

        @Override
        Interval decode(Object normalized, Unit unit) {
            return new Interval(unit.toJava(at(normalized, 0)), unit.toJava(at(normalized, 1)));
        }

        @Override
        Object encode(Interval value, Unit unit) {
            return List.of(unit.toStored(value.min()), unit.toStored(value.max()));
        }
    }

    static final class OneOrThree extends ValueType<Vector3dc> {
        OneOrThree() {
            super(Kind.ONE_OR_THREE);
        }

        @Override
        public Object normalize(Object data) {
            if (data instanceof List<?> list && list.size() == 4) {
                return ROTATION.encode(ROTATION.decode(ROTATION.normalize(data), Unit.NONE), Unit.NONE);
            }
            return data instanceof List<?> ? numbers(data, 3, 3, "one number, or three") : number(data);
        }

        @Override
        Vector3dc decode(Object normalized, Unit unit) {
            return normalized instanceof Double x
                    ? new Vector3d(unit.toJava(x), 0, 0)
                    : VECTOR.decode(normalized, unit);
        }

        @Override
        Object encode(Vector3dc value, Unit unit) {
            return value.y() == 0 && value.z() == 0 ? unit.toStored(value.x()) : VECTOR.encode(value, unit);
        }
    }
}
