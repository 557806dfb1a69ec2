package dev.ballast.editor.field;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ContextMenus;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import dev.ballast.scene.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The row of one declared property: its label, the control for its kind, a reset button, and what is wrong with it. */
public final class PropertyRow extends FormRow {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass PARTIAL = PseudoClass.getPseudoClass("partial");

    private final Property<?> property;
    private final FieldSpec spec;
    private final Tooltip help = Controls.tooltip("");
    private final Button reset;
    private final Button revert;
    private final Label otherUnits = new Label("Different units");
    private @Nullable Field field;
    private @Nullable TextBox raw;
    private @Nullable PropertyValues values;
    private List<Sample> lastSamples = List.of();
    private List<String> owners = List.of();
    private boolean overridden;
    private List<Object> lastShown = List.of();

    public PropertyRow(Property<?> property, Surroundings surroundings) {
        this.property = property;
        String id = idOf(property.component(), property.key());
        spec = new FieldSpec(id, property.type(), property.whenLeftOut(), new Remark(), surroundings);
        spec.remark().setId(id + "-remark");
        setId(id + "-row");
        label.setId(id + "-label");
        label.setTooltip(help);
        otherUnits.getStyleClass().add("detail");
        otherUnits.setTooltip(
                Controls.tooltip("One number cannot suit them all. Select those of one kind to change it."));
        reset = Controls.iconButton(
                id + "-reset",
                property.whenLeftOut().isPresent() ? MaterialDesignC.CLOSE : MaterialDesignU.UNDO_VARIANT,
                "Reset",
                () -> spec.remark().attempt(() -> Objects.requireNonNull(values).reset()));
        revert = Controls.revertButton(
                id + "-revert", () -> Objects.requireNonNull(values).revert());
        // Tab goes from one value to the next, so the keyboard has these two in the row's menu.
        reset.setFocusTraversable(false);
        ContextMenus.offer(this, this::menu);
        corner.getChildren().addAll(reset, revert);
        value.getChildren().add(otherUnits);
        getChildren().add(spec.remark());
    }

    private List<Action> menu() {
        return List.of(
                overridden
                        ? Action.of("revert-row", "Revert " + property.label(), revert::fire)
                                .icon(MaterialDesignB.BACKUP_RESTORE)
                        : Action.of("reset-row", "Reset " + property.label(), reset::fire)
                                .icon(MaterialDesignU.UNDO_VARIANT)
                                .enabledWhen(reset.visibleProperty()));
    }

    static String idOf(String component, String key) {
        return "field-" + (component.equals(Entity.OWN) ? "entity" : component) + "-" + key;
    }

    /** Shows the property of a subject, or hides the row where it does not apply. */
    public void show(Subject subject) {
        // Moving a thousand entities then costs the rows of the transform, and not those of every component.
        if (values == null || subject.samples() != lastSamples) {
            lastSamples = subject.samples();
            owners = subject.owners();
            overridden = subject.isOverridden(property.key());
            show(new PropertyValues(subject, property));
        } else if (namesOthers(property.type())) {
            show(values);
        }
    }

    /** What such a value names can be renamed or deleted while the value stays the same. */
    private static boolean namesOthers(ValueType<?> type) {
        return type.kind() == ValueType.Kind.ENTITY
                || type.kind() == ValueType.Kind.ASSET
                || type.kind() == ValueType.Kind.LAYER
                || type.element().filter(PropertyRow::namesOthers).isPresent();
    }

    private void show(PropertyValues shown) {
        values = shown;
        Controls.show(this, shown.isShown());
        if (!isVisible()) {
            return;
        }
        Optional<String> fault = shown.fault();
        // A part with no effect is hidden, unless it may be the one to mend.
        Slot slot = fault.isPresent() ? shown.slot().within(Scope.WHOLE) : shown.slot();
        boolean unitInField = showControl(shown, slot);
        String unit = slot.unit().symbol();
        label.setText(property.label()
                + (unitInField || unit.isEmpty() ? "" : " (" + unit.replace("/", "\u2060/\u2060") + ")"));
        help.setText((shown.isForSomeOnly() ? "Only some of the selected use this, and only they change.\n\n" : "")
                + PropertyHelp.of(property, slot.unit())
                + ChoiceWords.inFiles(property.type(), slot.scope().flat()));
        reset.getTooltip().setText("Reset. " + PropertyHelp.resetTarget(property, slot.unit()));
        pseudoClassStateChanged(PARTIAL, shown.isForSomeOnly());
        boolean changed = shown.differsFromDefault() && property != Entity.NAME;
        pseudoClassStateChanged(CHANGED, changed);
        pseudoClassStateChanged(OVERRIDDEN, overridden);
        reset.setVisible(changed && !overridden);
        revert.setVisible(overridden);
        spec.remark().setFault(fault.orElse(""));
        List<Object> now = List.of(slot.owner(), slot.values());
        if (!now.equals(lastShown)) {
            spec.remark().clearRefusal();
        }
        lastShown = now;
    }

    /** Shows the control that suits the values, and tells whether the label can do without the unit. */
    private boolean showControl(PropertyValues shown, Slot slot) {
        boolean fits = shown.fitsItsControl();
        boolean usual = fits && shown.hasOneUnit();
        Field control = field();
        Controls.show(control.node(), usual);
        control.details().ifPresent(details -> Controls.show(details, usual));
        Controls.show(otherUnits, fits && !usual);
        if (raw != null) {
            Controls.show(raw, !fits);
        }
        if (usual) {
            control.show(slot);
        } else if (!fits) {
            raw().show(slot);
        }
        if (property == Entity.NAME && control instanceof TextBox name) {
            name.setHint(owners.size() == 1 ? owners.get(0) : "");
        }
        return !usual || control.showsUnit();
    }

    /** Controls are made when first needed, since most rows of a component never apply. */
    private Field field() {
        if (field == null) {
            field = spec.build();
            field.scrubWith(label);
            value.getChildren().add(field.node());
            field.details().ifPresent(details -> getChildren().add(1, details));
        }
        return field;
    }

    private TextBox raw() {
        if (raw == null) {
            raw = new TextBox(spec.part("raw", ValueType.TEXT), new JsonNotation());
            raw.getStyleClass().add("raw");
            value.getChildren().add(raw);
        }
        return raw;
    }
}
