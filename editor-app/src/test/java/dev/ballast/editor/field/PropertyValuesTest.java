package dev.ballast.editor.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Component;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyValuesTest {
    private final Map<String, Component> owners = new LinkedHashMap<>();

    private PropertyValues holding(Property<?> property, Object... stored) {
        for (Object data : stored) {
            Component values = Component.named(property.component());
            owners.put("owner" + owners.size(), data == Slot.LEFT_OUT ? values : values.withData(property.key(), data));
        }
        return new PropertyValues(new InMemory(), property);
    }

    private PropertyValues sliderLimits(Object... stored) {
        holding(Joint.LIMITS, stored);
        owners.replaceAll((owner, joint) -> joint.with(Joint.KIND, JointKind.PRISMATIC));
        return new PropertyValues(new InMemory(), Joint.LIMITS);
    }

    private List<Object> stored(Property<?> property) {
        return owners.values().stream()
                .map(values -> values.data().getOrDefault(property.key(), Slot.LEFT_OUT))
                .toList();
    }

    @Test
    void editingOneAxisOfSeveralLeavesEachItsOtherAxes() {
        Slot position =
                holding(Entity.POSITION, List.of(1, 2, 3), List.of(4, 2, 6)).slot();
        assertThat(position.item(0).common()).isEmpty();
        assertThat(position.item(1).common()).contains(2.0);

        position.item(1).set(9.0);

        assertThat(stored(Entity.POSITION)).containsExactly(List.of(1.0, 9.0, 3.0), List.of(4.0, 9.0, 6.0));
    }

    @Test
    void aValueThatOneOwnerRefusesChangesNone() {
        Slot limits = sliderLimits(List.of(0, 5), List.of(0, 1)).slot();

        assertThatThrownBy(() -> limits.item(0).set(3.0)).isInstanceOf(IllegalArgumentException.class);

        assertThat(stored(Joint.LIMITS)).containsExactly(List.of(0.0, 5.0), List.of(0.0, 1.0));
    }

    @Test
    void typingTheDefaultLeavesTheKeyOutUnlessThatMeansSomethingElse() {
        holding(RigidBody.MASS, 5).slot().set(1.0);
        assertThat(stored(RigidBody.MASS)).containsExactly(Slot.LEFT_OUT);

        owners.clear();
        holding(RigidBody.DENSITY, 5).slot().set(1000.0);
        assertThat(stored(RigidBody.DENSITY)).containsExactly(1000.0);
    }

    @Test
    void aQuaternionShowsAsAnglesAndStaysAQuaternionUntilOneChanges() {
        List<Double> quarterTurn = List.of(0.0, Math.sqrt(0.5), 0.0, Math.sqrt(0.5));
        Slot angles =
                NumbersField.asAngles(holding(Entity.ROTATION, quarterTurn).slot());
        assertThat(angles.common()).contains(List.of(0.0, 90.0, 0.0));

        angles.item(1).set(90.0);
        assertThat(stored(Entity.ROTATION)).containsExactly(quarterTurn);

        angles.item(0).set(10.0);
        assertThat(stored(Entity.ROTATION)).containsExactly(List.of(10.0, 90.0, 0.0));
    }

    @Test
    void twoNumbersOutOfRangeAreMendedOneAfterTheOther() {
        PropertyValues size = holding(Collider.SIZE, List.of(-1, -2, 3));

        size.slot().item(0).set(1.0);
        size = new PropertyValues(new InMemory(), Collider.SIZE);
        assertThat(size.fault()).hasValueSatisfying(fault -> assertThat(fault).contains("-2"));

        size.slot().item(1).set(2.0);
        assertThat(new PropertyValues(new InMemory(), Collider.SIZE).fault()).isEmpty();
    }

    @Test
    void anInvalidValueIsShownEvenWhereItDoesNotApply() {
        assertThat(holding(Collider.RADIUS, 2).isShown()).isFalse();
        owners.clear();
        assertThat(holding(Collider.RADIUS, "wide").isShown()).isTrue();
    }

    @Test
    void settingAMixedLeftOutKeyKeepsTheValuesThatWereSet() {
        holding(RigidBody.DENSITY, 600, Slot.LEFT_OUT).slot().change(starting -> starting);

        assertThat(stored(RigidBody.DENSITY)).containsExactly(600.0, 1000.0);
    }

    @Test
    void theLimitsOfAHingeAndASliderAreNotEditedTogether() {
        PropertyValues limits = sliderLimits(List.of(0, 1), List.of(0, 1));
        assertThat(limits.hasOneUnit()).isTrue();

        owners.computeIfPresent("owner0", (owner, joint) -> joint.with(Joint.KIND, JointKind.REVOLUTE));

        assertThat(new PropertyValues(new InMemory(), Joint.LIMITS).hasOneUnit())
                .isFalse();
    }

    @Test
    void aSizeIsForTheBoxesAmongBoxesAndSpheres() {
        holding(Collider.SHAPE, "sphere", "box");
        PropertyValues size = new PropertyValues(new InMemory(), Collider.SIZE);

        size.slot().item(0).set(4.0);

        assertThat(size.isForSomeOnly()).isTrue();
        assertThat(stored(Collider.SIZE)).containsExactly(Slot.LEFT_OUT, List.of(4.0, 1.0, 1.0));
    }

    @ParameterizedTest
    @CsvSource({"+=1, 3, 7", "-= 1 kg, 1, 5", "*=1+1, 4, 12", "/=4, 0.5, 1.5", "+9, 9, 9"})
    void anAdjustmentChangesEachOwnersOwnNumber(String typed, double first, double second) {
        Slot mass = holding(RigidBody.MASS, 2, 6).slot();

        mass.change(NumberField.NOTATION.change(typed, mass));

        assertThat(owners.values()).extracting(body -> body.get(RigidBody.MASS)).containsExactly(first, second);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-=3", "/=0", "*=", "*=1e308"})
    void anAdjustmentThatOneOwnerCannotTakeChangesNone(String typed) {
        Slot mass = holding(RigidBody.MASS, 6, 2).slot();

        assertThatThrownBy(() -> mass.change(NumberField.NOTATION.change(typed, mass)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(stored(RigidBody.MASS)).containsExactly(6.0, 2.0);
    }

    private final class InMemory implements Subject {
        @Override
        public List<String> owners() {
            return List.copyOf(owners.keySet());
        }

        @Override
        public List<Sample> samples() {
            return owners.values().stream()
                    .map(values -> new Sample(values, Dimension.THREE_D))
                    .toList();
        }

        @Override
        public Object startingData(String owner, Property<?> property) {
            return property.defaultData();
        }

        @Override
        public void edit(String label, Change change) {
            Map<String, Component> changed = new LinkedHashMap<>(owners);
            changed.replaceAll((owner, values) -> change.apply(owner, new Sample(values, Dimension.THREE_D)));
            owners.putAll(changed);
        }

        @Override
        public Preview<Change> preview(String label) {
            throw new UnsupportedOperationException();
        }
    }
}
