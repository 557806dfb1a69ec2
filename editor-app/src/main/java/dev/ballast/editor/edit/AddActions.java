package dev.ballast.editor.edit;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.Space2d;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Declares the Add menu's objects and joints. */
public final class AddActions {
    private static final Entity SPACE = Parts.part("2D Space", 0, 0, 0).with(Space2d.COMPONENT);

    private final Document document;
    private final Supplier<Blueprint> blueprint;

    private AddActions(Document document, Supplier<Blueprint> blueprint) {
        this.document = document;
        this.blueprint = blueprint;
    }

    public static void declare(Actions actions, Document document, Supplier<Blueprint> blueprint) {
        AddActions add = new AddActions(document, blueprint);
        for (List<ReadyMade> group :
                List.of(ReadyMade.bodies(), ReadyMade.scenery(), ReadyMade.assemblies(), List.of(ReadyMade.empty()))) {
            actions.add(
                    Actions.Menu.ADD,
                    group.stream()
                            .map(object -> action("add-", object.name(), () -> add.solid(object))
                                    .icon(object.icon()))
                            .toArray(Action[]::new));
        }
        Action space = action("add-", SPACE.displayName(), add::space).icon(MaterialDesignV.VIDEO_2D);

        actions.addSubmenu(
                Actions.Menu.ADD,
                "2D Object",
                Stream.concat(add.flatActions(FlatObjects.all()), Stream.of(space))
                        .toArray(Action[]::new));
        actions.addSubmenu(
                Actions.Menu.ADD,
                "Gameplay",
                GameObjects.in(Dimension.THREE_D).stream()
                        .map(object -> action("add-", object.name(), () -> add.solid(object))
                                .icon(object.icon()))
                        .toArray(Action[]::new));
        actions.addSubmenu(
                Actions.Menu.ADD,
                "2D Gameplay",
                add.flatActions(GameObjects.in(Dimension.TWO_D)).toArray(Action[]::new));
        ObservableValue<Boolean> bodiesSelected = Bindings.createBooleanBinding(
                () -> !add.selectedBodies().isEmpty(), document.selectionProperty(), document.sceneProperty());
        actions.addSubmenu(
                Actions.Menu.ADD,
                "Joint on Selected Bodies",
                NewJoint.ALL.stream()
                        .map(joint -> action("add-", joint.name(), () -> add.joint(joint))
                                .icon(joint.icon())
                                .enabledWhen(bodiesSelected))
                        .toArray(Action[]::new));
    }

    /** Adds an outline that was drawn through points of the world to the 2D space that it belongs in, or to a new one. */
    public static void addOutline(Document document, Entity outline, List<Vector3dc> points) {
        Optional<String> space = Spaces.forNewObject(document.scene(), document.selection());
        Matrix4d toSpace = space.map(id -> document.scene().worldMatrix(id).invertAffine(new Matrix4d()))
                .orElseGet(Matrix4d::new);
        List<Vector3d> local = points.stream()
                .map(point -> toSpace.transformPosition(point, new Vector3d()).mul(1, 1, 0))
                .toList();
        Vector3d middle = local.stream()
                .reduce(new Vector3d(), Vector3d::add)
                .div(local.size())
                .mul(2)
                .round()
                .div(2)
                .add(0, 0, 0);
        Scene parts = Scene.of(outline.with(Entity.POSITION, middle)
                .with(
                        Collider.POINTS,
                        local.stream()
                                .<Vector3dc>map(point -> point.sub(middle)
                                        .mul(1e6)
                                        .round()
                                        .div(1e6)
                                        .add(0, 0, 0))
                                .toList()));
        Insertion.insert(
                document,
                "Draw " + outline.displayName(),
                space.isPresent() ? parts : below(SPACE, parts),
                space.orElse(null),
                List.of(outline.id()));
    }

    private static Action action(String idPrefix, String name, Runnable effect) {
        return Action.of(idPrefix + name.toLowerCase(Locale.ROOT).replace(' ', '-'), name, effect);
    }

    private Stream<Action> flatActions(List<ReadyMade> objects) {
        return objects.stream()
                .map(object ->
                        action("add-2d-", object.name(), () -> flat(object)).icon(object.icon()));
    }

    /** A 3D object goes to the top level, which is never in a 2D space. */
    private void solid(ReadyMade object) {
        Vector3dc point = rounded(document.drop().point());
        double lift = Stacking.lift(object.at(point), blueprint.get());
        Insertion.insert(
                document,
                "Add " + object.name(),
                WorldObjects.fittedTo(blueprint.get(), object.at(point.add(0, lift, 0, new Vector3d()))));
    }

    private void space() {
        Insertion.insert(document, "Add 2D Space", Scene.of(newSpace()));
    }

    private void flat(ReadyMade object) {
        Scene scene = document.scene();
        Optional<String> space = Spaces.forNewObject(scene, document.selection());
        Entity fresh = newSpace();
        double plane = space.map(id -> scene.worldPose(id).position())
                .orElse(fresh.get(Entity.POSITION))
                .z();
        Vector3d point = footOf(
                object,
                space.isPresent()
                        ? document.drop().onPlane(plane)
                        : document.drop().point());
        String label = "Add " + object.name();
        if (space.isPresent()) {
            Scene parts = object.at(point.setComponent(2, plane))
                    .update(object.name(), root -> Spaces.within(scene, space.get(), root));
            Insertion.insert(document, label, parts, space.get(), List.of(object.name()));
        } else {
            Insertion.insert(
                    document, label, below(fresh, object.at(point.setComponent(2, 0))), null, List.of(object.name()));
        }
    }

    /** A 2D body that is aimed into the air has its centre there, and may reach into moving ones, as a wheel does into its car. */
    private Vector3d footOf(ReadyMade object, Vector3dc aim) {
        Blueprint scene = blueprint.get();
        Vector3d foot = rounded(aim);
        if (!document.drop().isAimed()) {
            return foot.add(0, Stacking.lift(below(SPACE, object.at(foot)), scene), 0);
        }
        foot.y -= Stacking.isOnFlatBody(aim, scene) ? 0 : object.heightOfBody();
        return foot.add(0, Stacking.liftFromGround(below(SPACE, object.at(foot)), scene), 0);
    }

    private void joint(NewJoint kind) {
        Scene scene = document.scene();
        List<String> bodies = selectedBodies();
        Optional<String> space = Spaces.around(scene, bodies.get(bodies.size() - 1));
        Entity joint = kind.between(scene, bodies, space);
        Insertion.insert(document, "Add " + kind.name(), Scene.of(joint), space.orElse(null), List.of(joint.id()));
    }

    /** Returns a space that lies as deep as what the user looks at. Its X and Y are the world's. */
    private Entity newSpace() {
        double depth = rounded(document.drop().point()).z;
        return SPACE.with(Entity.POSITION, new Vector3d(0, 0, depth));
    }

    private static Scene below(Entity space, Scene parts) {
        Scene scene = Scene.of(space);
        for (Entity part : parts.entities()) {
            scene = scene.add(part, parts.parent(part.id()).orElse(space.id()));
        }
        return scene;
    }

    private List<String> selectedBodies() {
        return NewJoint.bodiesIn(document.scene(), document.selection());
    }

    /** Gives round numbers, but stays within a millimetre of the surface. */
    private static Vector3d rounded(Vector3dc point) {
        return new Vector3d(point).mul(10, 1000, 10).round().div(10, 1000, 10);
    }
}
