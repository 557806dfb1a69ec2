package dev.ballast.editor.viewport;

import atlantafx.base.theme.Styles;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.control.ActionControls;
import dev.ballast.editor.control.TabStop;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.viewport.camera.Axis;
import dev.ballast.editor.viewport.handle.Sketch;
import dev.ballast.editor.viewport.solid.Cutaway;
import dev.ballast.editor.viewport.solid.Picker;
import dev.ballast.editor.viewport.solid.SectionPlane;
import dev.ballast.geometry.Bounds;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import org.joml.Vector3d;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The ways of seeing into a crowded scene or a building: isolating the selection, and a section plane. Neither is saved. */
final class Indoors {
    private static final double START_SHARE = 0.6;
    private static final int KEY_STEPS = 50;

    private final Document document;
    private final Supplier<Picker> picture;
    private final ObjectProperty<Optional<Set<String>>> setAside = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty cutting = new SimpleBooleanProperty();
    private final ObjectProperty<Axis> axis = new SimpleObjectProperty<>(Axis.Y);
    private final BooleanProperty flipped = new SimpleBooleanProperty();
    private final Slider position = new Slider();
    private final Action isolate;
    private final Action section;

    Indoors(Document document, Supplier<Picker> picture, BooleanExpression flatView, Runnable changed) {
        this.document = document;
        this.picture = picture;
        isolate = Action.of("isolate", "Isolate Selection", this::toggleIsolation)
                .icon(MaterialDesignS.SELECTION_SEARCH)
                .shortcut("I")
                .checkedWhen(setAside.map(Optional::isPresent))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> setAside.get().isPresent()
                                || !document.selection().isEmpty(),
                        setAside,
                        document.selectionProperty()));
        section = Action.toggle("section", "Section Plane", cutting)
                .icon(MaterialDesignB.BOX_CUTTER)
                .shortcut("C")
                .enabledWhen(flatView.not());
        Stream.of(cutting, axis).forEach(choice -> choice.subscribe(this::startSection));
        Stream.of(setAside, cutting, axis, flipped, position.valueProperty())
                .forEach(choice -> choice.subscribe(changed));
        flatView.subscribe(() -> cutting.set(false));
        document.loadsProperty().subscribe(() -> {
            setAside.set(Optional.empty());
            cutting.set(false);
        });
    }

    List<Action> actions() {
        return List.of(isolate, section);
    }

    Cutaway cutaway(boolean flat) {
        double side = flipped.get() ? -1 : 1;
        return new Cutaway(
                setAside.get().orElse(Set.of()),
                cutting.get()
                        ? Optional.of(new SectionPlane(axis.get().direction().mul(side), side * position.getValue()))
                        : Optional.empty(),
                flat);
    }

    /** Returns the controls of the section plane, which show while it cuts. */
    Node sectionBar() {
        Label where = new Label();
        where.textProperty()
                .bind(position.valueProperty().map(value -> Sketch.rounded(value.doubleValue(), 100) + " m"));
        where.setMinWidth(52);
        position.setId("section-position");
        position.setAccessibleText("Place of the section plane");
        position.getStyleClass().add(Styles.SMALL);
        HBox bar = Bars.row(Bars.title("Section"));
        for (Axis each : Axis.values()) {
            bar.getChildren()
                    .add(button(Action.of(
                                    "section-" + each.name().toLowerCase(Locale.ROOT),
                                    each.name(),
                                    () -> axis.set(each))
                            .checkedWhen(axis.isEqualTo(each))));
        }
        bar.getChildren()
                .addAll(
                        TabStop.of(position),
                        where,
                        button(Action.of("section-flip", "Cut Away the Other Side", () -> flipped.set(!flipped.get()))
                                .icon(MaterialDesignS.SWAP_VERTICAL)));
        bar.visibleProperty().bind(cutting);
        bar.managedProperty().bind(cutting);
        return bar;
    }

    private static Node button(Action action) {
        return TabStop.of(ActionControls.button(action));
    }

    private void toggleIsolation() {
        setAside.set(
                setAside.get().isPresent()
                        ? Optional.empty()
                        : Optional.of(Cutaway.allBut(document.selection().ids(), document.scene())));
    }

    /** Spans the slider over the scene, and cuts away the side that faces the eye. */
    private void startSection() {
        Picker now = picture.get();
        Bounds all = now.solids().shown().blueprint().bodies().stream()
                .flatMap(body -> body.colliders().stream().map(body::boundsOf))
                .reduce(Bounds::union)
                .orElse(Bounds.around(new Vector3d(5)));
        int along = axis.get().component();
        flipped.set(now.view().towardEye(all.center()).get(along) < 0 && axis.get() != Axis.Y);
        position.setMin(all.min().get(along) - 0.01);
        position.setMax(all.max().get(along) + 0.01);
        position.setBlockIncrement(all.size().get(along) / KEY_STEPS);
        position.setValue(
                all.min().get(along) + all.size().get(along) * (flipped.get() ? 1 - START_SHARE : START_SHARE));
    }
}
