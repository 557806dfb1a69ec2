package dev.ballast.editor.edit;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Declares the Add menu's objects and joints. */
public final class AddActions {
    private AddActions() {}

    public static void declare(Actions actions, Document document, Supplier<Blueprint> blueprint) {
        for (List<ReadyMade> group :
                List.of(ReadyMade.bodies(), ReadyMade.scenery(), ReadyMade.assemblies(), List.of(ReadyMade.empty()))) {
            actions.add(
                    Actions.Menu.ADD,
                    group.stream()
                            .map(object -> adding(object, document, blueprint))
                            .toArray(Action[]::new));
        }
        ObservableValue<Boolean> bodiesSelected = Bindings.createBooleanBinding(
                () -> !selectedBodies(document).isEmpty(), document.selectionProperty(), document.sceneProperty());
        actions.addSubmenu(
                Actions.Menu.ADD,
                "Joint on Selected Bodies",
                NewJoint.ALL.stream()
                        .map(joint -> adding(joint, document).enabledWhen(bodiesSelected))
                        .toArray(Action[]::new));
    }

    private static Action adding(ReadyMade object, Document document, Supplier<Blueprint> blueprint) {
        return adding(object.name(), document, () -> placed(object, rounded(document.dropPoint()), blueprint.get()))
                .icon(object.icon());
    }

    private static Action adding(NewJoint joint, Document document) {
        return adding(joint.name(), document, () -> Scene.of(joint.between(document.scene(), selectedBodies(document))))
                .icon(joint.icon());
    }

    private static Action adding(String name, Document document, Supplier<Scene> parts) {
        String id = "add-" + name.toLowerCase(Locale.ROOT).replace(' ', '-');
        return Action.of(id, name, () -> Insertion.insert(document, "Add " + name, parts.get()));
    }

    private static Scene placed(ReadyMade object, Vector3dc point, Blueprint scene) {
        double lift = Stacking.lift(object.at(point), scene);
        return object.at(point.add(0, lift, 0, new Vector3d()));
    }

    private static List<String> selectedBodies(Document document) {
        return NewJoint.bodiesIn(document.scene(), document.selection());
    }

    /** Gives round numbers, but stays within a millimetre of the surface. */
    private static Vector3dc rounded(Vector3dc point) {
        return new Vector3d(point).mul(10, 1000, 10).round().div(10, 1000, 10);
    }
}
