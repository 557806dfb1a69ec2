package dev.ballast.simulation;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BodyState;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.file.SceneFile;
import dev.ballast.geometry.Dimension;
import dev.ballast.geometry.Shape;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Data;
import dev.ballast.scene.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A run as bytes that outlive the process. They are private to one build, as an engine's own state is. */
final class StoredRun {
    private static final String BUILD = "Ballast "
            + Objects.requireNonNullElse(StoredRun.class.getPackage().getImplementationVersion(), "unpackaged") + " on "
            + System.getProperty("os.arch");

    private StoredRun() {}

    static byte[] write(Snapshot snapshot, EntityBehaviours behaviours) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Frame frame = snapshot.frame;
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            Bytes.write(List.of(BUILD, fingerprintOf(frame.blueprint())), out);
            out.writeLong(frame.step());
            out.writeDouble(frame.time());
            List<Object> bodies = new ArrayList<>();
            frame.forEachChangedSince(null, (id, state) -> {
                Quaterniondc turn = state.rotation();
                bodies.add(List.of(
                        id,
                        state.position(),
                        new Vector3d(turn.x(), turn.y(), turn.z()),
                        turn.w(),
                        state.linearVelocity(),
                        state.angularVelocity(),
                        state.isSleeping()));
            });
            Bytes.write(bodies, out);
            snapshot.population.writeTo(out);
            for (Dimension dimension : Dimension.values()) {
                Realm.Saved realm = Objects.requireNonNull(snapshot.realms.get(dimension));
                Bytes.write(
                        realm.backend()
                                .map(backend -> backend.manifest().toString())
                                .orElse(""),
                        out);
                out.writeInt(realm.capacity());
                Bytes.writeBlock(realm.state().orElse(new byte[0]), out);
            }
            Bytes.write(behaviours.store(), out);
            out.writeLong(checksumOf(bytes.toByteArray(), bytes.size()));
        } catch (IOException cannotHappenInMemory) {
            throw new UncheckedIOException(cannotHappenInMemory);
        }
        return bytes.toByteArray();
    }

    /** An engine may abort the process on a state that is not its own, so all is checked before one sees it. */
    static Run read(byte[] bytes, Blueprint blueprint) throws IOException {
        int length = bytes.length - Long.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getLong(length) != checksumOf(bytes, length)) {
            throw new IOException("it is damaged");
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        List<String> origin = Bytes.readTexts(in);
        if (!origin.get(0).equals(BUILD)) {
            throw new IOException("it is from another build, " + origin.get(0));
        }
        if (!origin.get(1).equals(fingerprintOf(blueprint))) {
            throw new IOException("its scene, its models or its settings have changed");
        }
        long step = in.readLong();
        double time = in.readDouble();
        Map<String, BodyState> states = new HashMap<>();
        for (List<?> body : Bytes.readRows(in)) {
            Vector3dc turn = Data.vectorOf(body.get(2));
            states.put(
                    (String) body.get(0),
                    BodyState.of(
                            Data.vectorOf(body.get(1)),
                            new Quaterniond(turn.x(), turn.y(), turn.z(), (Double) body.get(3)),
                            Data.vectorOf(body.get(4)),
                            Data.vectorOf(body.get(5)),
                            (Boolean) body.get(6)));
        }
        SavedPopulation population = new SavedPopulation(in);
        Map<Dimension, Realm.Saved> realms = new EnumMap<>(Dimension.class);
        for (Dimension dimension : Dimension.values()) {
            realms.put(
                    dimension,
                    realmOf(
                            in,
                            blueprint
                                    .project()
                                    .backends()
                                    .choose(dimension, blueprint.settings().get(PhysicsSettings.backend(dimension)))));
        }
        List<List<?>> behaviours = Bytes.readRows(in);
        Run run = Run.restore(blueprint, step, time, id -> Objects.requireNonNull(states.get(id)), population, realms);
        run.behaviours.load(behaviours);
        return run;
    }

    private static Realm.Saved realmOf(DataInputStream in, Optional<Backend> chosen) throws IOException {
        Object engine = Bytes.read(in);
        Optional<Backend> backend =
                chosen.filter(candidate -> candidate.manifest().toString().equals(engine));
        if (backend.isEmpty() && !engine.equals("")) {
            throw new IOException("it is from another engine, " + engine);
        }
        return new Realm.Saved(
                null, backend, in.readInt(), Optional.of(Bytes.readBlock(in)).filter(state -> state.length > 0));
    }

    /** The settings that choose an engine are left out, so that a change of engine is named as that. */
    private static String fingerprintOf(Blueprint blueprint) {
        StringBuilder text = new StringBuilder(SceneFile.toText(
                blueprint.authored().withSettings(Scene.empty().settings()),
                blueprint.project().components()));
        Stream.of(PhysicsSettings.GRAVITY, PhysicsSettings.TICK_RATE, PhysicsSettings.SUBSTEPS)
                .forEach(key -> text.append(blueprint.settings().values().data(key)));
        for (BodyPlan body : blueprint.bodies()) {
            text.append(body.id()).append(body.type()).append(body.mass().mass());
            body.colliders()
                    .forEach(collider -> text.append(collider.id())
                            .append(collider.collidesWith())
                            .append(
                                    collider.shape() instanceof Shape.Mesh mesh
                                            ? Arrays.hashCode(mesh.surface().positions())
                                            : 0));
        }
        blueprint.joints().forEach(joint -> text.append(joint.id()));
        return UUID.nameUUIDFromBytes(text.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static long checksumOf(byte[] bytes, int length) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, length);
        return sum.getValue();
    }
}
