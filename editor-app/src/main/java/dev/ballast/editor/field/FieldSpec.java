package dev.ballast.editor.field;

import dev.ballast.scene.ValueType;
import java.util.Optional;

/**
 * What a field is made from.
 *
 * @param leftOut what leaving the value out means, where it has a meaning of its own
 * @param remark where the field says why it refuses an entry
 */
record FieldSpec(String id, ValueType<?> type, Optional<String> leftOut, Remark remark, Surroundings surroundings) {
    /** Returns the spec of a part of this field, whose id is this one's with a suffix. */
    FieldSpec part(String suffix, ValueType<?> partType) {
        return new FieldSpec(id + "-" + suffix, partType, Optional.empty(), remark, surroundings);
    }

    Field build() {
        Field field = switch (type.kind()) {
            case NUMBER, INTEGER -> NumberField.plain(this);
            case ONE_OR_THREE -> new OneOrThreeField(this);
            case AXES -> new AxesField(this);
            case VECTOR -> NumbersField.vector(this);
            case ROTATION -> NumbersField.rotation(this);
            case INTERVAL -> NumbersField.interval(this);
            case ONE_OR_TWO -> new OneOrTwoField(this);
            case BOOLEAN -> new BooleanField(this);
            case CHOICE -> new ChoiceField(this);
            case TEXT, LAYER ->
                type.names()
                        .<Field>map(names -> new NameField(this, names))
                        .orElseGet(() -> new TextBox(this, TextBox.PLAIN));
            case DATA -> new TextBox(this, new JsonNotation());
            case COLOR -> new ColorField(this);
            case LIST -> listField();
            case MAP -> new CollectionField(this, new MapItems());
            case ENTITY -> new EntityField(this);
            case ASSET -> new AssetField(this);
        };
        boolean offersLeavingOut = field instanceof ChoiceField || field instanceof PickerField;
        return leftOut.isPresent() && !offersLeavingOut ? new OptionalField(this, field) : field;
    }

    private Field listField() {
        ValueType<?> element = type.element().orElseThrow();
        if (element.kind() == ValueType.Kind.LAYER) {
            return new LayersField(this);
        }
        boolean rowsOfNumbers = element.kind() == ValueType.Kind.LIST
                && element.element().orElseThrow().kind() == ValueType.Kind.NUMBER;
        return rowsOfNumbers ? new GridField(this) : new CollectionField(this, new ListItems());
    }
}
