package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.raster.Sun;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Solids;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The bottom layer: one lit node for each solid, on a clear background. */
final class SolidLayer extends Group {
    /** Beyond this many solids, round ones are made coarser. */
    private static final int CROWD = 300;

    private static final double SEE_THROUGH_OPACITY = 0.18;

    private final LitMeshes meshes;
    private final Map<Solid, MeshView> nodes = new HashMap<>();
    private final Map<Color, PhongMaterial> materials = new HashMap<>();
    private final Group opaque = new Group();
    private final Group translucent = new Group();
    private final SkinNodes skins = new SkinNodes();
    private final SkinNodes sideSkins = new SkinNodes();
    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine cameraPose = new Affine();
    private final DirectionalLight headlight = new DirectionalLight(Color.gray(0.25));
    private final Group world;
    private SubScene subScene;

    SolidLayer(LitMeshes meshes, boolean antialiased) {
        this.meshes = meshes;
        DirectionalLight sun = new DirectionalLight(Color.color(0.58, 0.55, 0.5));
        sun.setDirection(point(Sun.direction().negate()));
        world = new Group(
                new AmbientLight(Color.color(0.42, 0.44, 0.49)), sun, headlight, opaque, skins, sideSkins, translucent);

        camera.getTransforms().add(cameraPose);
        subScene = attach(antialiased);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** A sub-scene's antialiasing is fixed when it is made, so this moves everything to a new one. */
    void setAntialiased(boolean antialiased) {
        subScene.setCamera(null);
        subScene.setRoot(new Group());
        subScene = attach(antialiased);
    }

    void apply(Solids.Changes changes) {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            // Each node would only log a warning.
            return;
        }
        if (!changes.removed().isEmpty()) {
            Set<MeshView> gone = changes.removed().stream().map(nodes::remove).collect(Collectors.toSet());
            opaque.getChildren().removeAll(gone);
            translucent.getChildren().removeAll(gone);
            // Nodes keep their materials; this only stops colours that are no longer used from piling up.
            materials.clear();
        }
        int sides = nodes.size() + changes.added().size() > CROWD ? 12 : 40;
        for (Solid solid : changes.added()) {
            if (!solid.look().isDrawn() || solid.look().isSkinned()) {
                continue;
            }
            MeshView node = new MeshView(
                    solid.look().flat()
                            ? meshes.ofFlat(solid.look().shape(), sides)
                            : meshes.of(solid.look().shape(), sides));
            node.setMaterial(materialOf(solid.look()));
            node.getTransforms().add(new Affine());
            nodes.put(solid, node);
            (solid.look().isSeeThrough() ? translucent : opaque).getChildren().add(node);
        }
        for (Solid solid : changes.moved()) {
            MeshView node = nodes.get(solid);
            if (node != null) {
                set((Affine) node.getTransforms().get(0), solid.pose().toMatrix());
            }
        }
    }

    void showSkins(Solids scene, Solids side) {
        if (Platform.isSupported(ConditionalFeature.SCENE3D)) {
            skins.show(scene.skins());
            sideSkins.show(side.skins());
        }
    }

    void show(View view) {
        subScene.setWidth(view.width());
        subScene.setHeight(view.height());
        // JavaFX's camera looks along +Z with Y down.
        set(cameraPose, view.eye().toMatrix().scale(1, -1, -1));
        camera.setFieldOfView(Math.toDegrees(view.camera().fieldOfView()));
        camera.setNearClip(view.near());
        camera.setFarClip(view.far());
        headlight.setDirection(point(view.eye().rotate(new Vector3d(0, 0, -1))));
    }

    private SubScene attach(boolean antialiased) {
        SubScene made =
                new SubScene(world, 1, 1, true, antialiased ? SceneAntialiasing.BALANCED : SceneAntialiasing.DISABLED);
        made.setCamera(camera);
        getChildren().setAll(made);
        return made;
    }

    private PhongMaterial materialOf(Solid.Look look) {
        double opacity = look.isSeeThrough() ? SEE_THROUGH_OPACITY : 1;
        // JavaFX blends a material as if its colour were already multiplied by its opacity.
        Color color = Palette.color(look.rgb()).deriveColor(0, 1, opacity, opacity);
        return materials.computeIfAbsent(color, diffuse -> new PhongMaterial(diffuse));
    }

    private static Point3D point(Vector3dc vector) {
        return new Point3D(vector.x(), vector.y(), vector.z());
    }

    private static void set(Affine affine, Matrix4dc m) {
        affine.setToTransform(
                m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(),
                m.m32());
    }
}
