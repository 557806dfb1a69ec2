package dev.ballast.editor.settings;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.field.Preview;
import dev.ballast.editor.field.Sample;
import dev.ballast.editor.field.Subject;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.scene.Component;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The project's physics settings, as something that rows can edit. */
final class SettingsSubject implements Subject {
    private final Document document;
    private final Consumer<PhysicsSettings> save;

    /** Takes the way to apply and write changed settings. A drag only writes them when it ends. */
    SettingsSubject(Document document, Consumer<PhysicsSettings> save) {
        this.document = document;
        this.save = save;
    }

    @Override
    public List<String> owners() {
        return List.of(Scene.SETTINGS);
    }

    @Override
    public List<Sample> samples() {
        return List.of(new Sample(settings().values(), Dimension.THREE_D));
    }

    @Override
    public Object startingData(String owner, Property<?> property) {
        return property.defaultData();
    }

    @Override
    public void edit(String label, Change change) {
        save.accept(changed(settings(), change));
    }

    /** Applies and writes a change, unless it changes nothing. */
    void change(UnaryOperator<PhysicsSettings> change) {
        PhysicsSettings after = change.apply(settings());
        if (!after.equals(settings())) {
            save.accept(after);
        }
    }

    @Override
    public Preview<Change> preview(String label) {
        PhysicsSettings before = settings();
        return new Preview<>(
                change -> tryOut(changed(before, change)), () -> keep(before, settings()), () -> tryOut(before));
    }

    private PhysicsSettings settings() {
        return document.project().settings();
    }

    private void tryOut(PhysicsSettings settings) {
        document.setProject(document.project().withSettings(settings));
    }

    /** Steps back first, since saving passes over settings that the project already has. */
    private void keep(PhysicsSettings before, PhysicsSettings after) {
        tryOut(before);
        save.accept(after);
    }

    /** A key that goes back to its default keeps its line in the file, and with it any comment beside it. */
    private static PhysicsSettings changed(PhysicsSettings settings, Change change) {
        Component values = change.apply(Scene.SETTINGS, new Sample(settings.values(), Dimension.THREE_D));
        for (Property<?> property : PhysicsSettings.KEYS.properties()) {
            if (settings.values().isSet(property) && !values.isSet(property)) {
                values = values.withData(property.key(), property.defaultData());
            }
        }
        return settings.withValues(values);
    }
}
