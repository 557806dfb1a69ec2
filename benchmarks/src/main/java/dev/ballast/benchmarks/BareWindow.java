package dev.ballast.benchmarks;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Visual;
import dev.ballast.editor.viewport.Viewport;
import dev.ballast.geometry.Pose;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SnapshotParameters;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.Box;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import javafx.stage.Stage;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** JavaFX alone, with one lit node for each box of a blueprint, in a window and a picture as large as an editor's, and seen from the same place. */
final class BareWindow implements AutoCloseable {
    private final Stage stage = new Stage();
    private final Map<String, Affine> poses = new HashMap<>();
    private final Affine eye = new Affine();

    BareWindow(Blueprint blueprint, Viewport model) {
        DirectionalLight sun = new DirectionalLight(Color.gray(0.55));
        sun.setDirection(new Point3D(1, -2, -1));
        Group world = new Group(new AmbientLight(Color.gray(0.45)), sun, new DirectionalLight(Color.gray(0.25)));
        Map<Integer, PhongMaterial> materials = new HashMap<>();
        for (BodyPlan body : blueprint.bodies()) {
            Vector3dc size = body.colliders().get(0).shape().bounds().size();
            Box box = new Box(size.x(), size.y(), size.z());
            box.setMaterial(materials.computeIfAbsent(
                    blueprint.scene().entity(body.id()).get(Visual.COLOR),
                    rgb -> new PhongMaterial(Color.rgb(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff))));
            poses.put(body.id(), new Affine());
            box.getTransforms().add(poses.get(body.id()));
            place(body.id(), body.pose());
            world.getChildren().add(box);
        }
        SubScene theirs = (SubScene) model.lookup("SubScene");
        PerspectiveCamera camera = new PerspectiveCamera(true);
        camera.setFieldOfView(((PerspectiveCamera) theirs.getCamera()).getFieldOfView());
        camera.setNearClip(theirs.getCamera().getNearClip());
        camera.setFarClip(theirs.getCamera().getFarClip());
        camera.getTransforms().add(eye);
        SubScene picture = new SubScene(world, theirs.getWidth(), theirs.getHeight(), true, theirs.getAntiAliasing());
        picture.setCamera(camera);
        lookFrom(eyeOf(model));
        stage.setScene(new javafx.scene.Scene(
                new Group(picture),
                model.getScene().getWidth(),
                model.getScene().getHeight(),
                Color.gray(0.2)));
        stage.show();
    }

    static Transform eyeOf(Viewport viewport) {
        return ((SubScene) viewport.lookup("SubScene"))
                .getCamera()
                .getTransforms()
                .get(0)
                .clone();
    }

    /** Checks that an editor's solids cover as much of its picture as these do. */
    void checkLooksLike(Viewport viewport) {
        double own = coverOf(stage.getScene().getRoot());
        Table.check(
                own > 0.05 && Math.abs(coverOf(viewport) / own - 1) < 0.1,
                "The two windows do not show the same solids.");
    }

    void lookFrom(Transform place) {
        eye.setToTransform(place);
    }

    void place(String id, Pose pose) {
        Matrix4dc m = pose.toMatrix();
        Objects.requireNonNull(poses.get(id))
                .setToTransform(
                        m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(),
                        m.m22(), m.m32());
    }

    private static double coverOf(Node holder) {
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image picture = holder.lookup("SubScene").snapshot(clear, null);
        int width = (int) picture.getWidth();
        return IntStream.range(0, width * (int) picture.getHeight())
                .map(at -> picture.getPixelReader().getArgb(at % width, at / width) >>> 31)
                .average()
                .orElse(0);
    }

    void toFront() {
        stage.toFront();
    }

    @Override
    public void close() {
        Fx.run(stage::hide);
    }
}
