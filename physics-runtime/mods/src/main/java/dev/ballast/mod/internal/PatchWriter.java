package dev.ballast.mod.internal;

import dev.ballast.file.internal.DataFile;
import dev.ballast.scene.Component;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words the difference between two scenes as the operations of a patch. */
final class PatchWriter {
    private final Scene base;
    private final Scene edited;
    private final ComponentRegistry registry;
    private final List<Object> operations = new ArrayList<>();
    /** The keys that change, by the entity and the component, so that each component takes one operation. */
    private final Map<List<String>, Map<String, Object>> keys = new LinkedHashMap<>();

    private PatchWriter(Scene base, Scene edited, ComponentRegistry registry) {
        this.base = base;
        this.edited = edited;
        this.registry = registry;
    }

    static List<Object> between(Scene base, Scene edited, ComponentRegistry registry) {
        PatchWriter writer = new PatchWriter(base, edited, registry);
        base.changesTo(edited).forEach(writer::take);
        writer.keys.forEach(writer::modify);
        return writer.operations;
    }

    private void take(SceneChange change) {
        if (change instanceof SceneChange.Add add) {
            add(add);
        } else if (change instanceof SceneChange.Remove remove) {
            start(Operation.REMOVE_ENTITY, remove.entity());
        } else if (change instanceof SceneChange.Move move) {
            Map<String, Object> operation = start(Operation.MODIFY_ENTITY, move.entity());
            operation.put("parent", Data.copyOf(move.parent()));
            operation.put("after", Data.copyOf(move.after()));
        } else if (change instanceof SceneChange.Attach attach) {
            attach(attach.entity(), attach.component());
        } else if (change instanceof SceneChange.Detach detach) {
            start(Operation.DETACH_COMPONENT, detach.entity()).put("component", detach.component());
        } else if (change instanceof SceneChange.SetKey set && set.component().equals(Entity.OVERRIDES)) {
            keysOf(set.entity(), set.component()).put(set.key(), toLay(set));
        } else if (change instanceof SceneChange.SetKey set) {
            keysOf(set.entity(), set.component()).put(set.key(), set.data());
        } else if (change instanceof SceneChange.UnsetKey unset) {
            keysOf(unset.entity(), unset.component()).put(unset.key(), Data.NULL);
        } else if (change instanceof SceneChange.SetSetting setting) {
            keys.computeIfAbsent(List.of(), first -> new LinkedHashMap<>())
                    .put(setting.key(), Data.copyOf(setting.data()));
        }
    }

    /** An override can only gain keys, so one that has lost some is dropped first. */
    private Object toLay(SceneChange.SetKey set) {
        Object old = base.entity(set.entity()).overrides().data().get(set.key());
        Object beyond = PartOverride.beyond(old, set.data());
        if (DataFile.toJson(PartOverride.merged(old, beyond)).equals(DataFile.toJson(set.data()))) {
            return beyond;
        }
        start(Operation.MODIFY_ENTITY, set.entity()).put("overrides", Map.of(set.key(), Data.NULL));
        return set.data();
    }

    private Map<String, Object> keysOf(String entity, String component) {
        return keys.computeIfAbsent(List.of(entity, component), first -> new LinkedHashMap<>());
    }

    private void add(SceneChange.Add add) {
        Entity entity = add.entity();
        Map<String, Object> operation = start(Operation.ADD_ENTITY, entity.id());
        Optional.ofNullable(add.parent()).ifPresent(parent -> operation.put("parent", parent));
        operation.put("after", Data.copyOf(add.after()));
        Map<String, Object> components = new LinkedHashMap<>();
        entity.components().stream()
                .filter(component -> !registry.isRuntimeOnly(component.name()))
                .forEach(component -> components.put(component.name(), component.data()));
        putUnlessEmpty(operation, "properties", entity.ownKeys().data());
        putUnlessEmpty(operation, "components", components);
        putUnlessEmpty(operation, "overrides", entity.overrides().data());
    }

    private void attach(String entity, Component component) {
        if (!registry.isRuntimeOnly(component.name())) {
            Map<String, Object> operation = start(Operation.ATTACH_COMPONENT, entity);
            operation.put("component", component.name());
            putUnlessEmpty(operation, "properties", component.data());
        }
    }

    private void modify(List<String> where, Map<String, Object> values) {
        if (where.isEmpty()) {
            Map<String, Object> operation = new LinkedHashMap<>(Map.of("op", Operation.MODIFY_COMPONENT));
            operation.put("component", Scene.SETTINGS);
            operation.put("properties", values);
            operations.add(operation);
            return;
        }
        String entity = where.get(0);
        String component = where.get(1);
        if (component.equals(Entity.OWN) || component.equals(Entity.OVERRIDES)) {
            start(Operation.MODIFY_ENTITY, entity)
                    .put(component.equals(Entity.OWN) ? "properties" : "overrides", values);
        } else if (!canModify(entity, component, values)) {
            attach(entity, edited.entity(entity).component(component).orElseThrow());
        } else if (!registry.isRuntimeOnly(component)) {
            Map<String, Object> operation = start(Operation.MODIFY_COMPONENT, entity);
            operation.put("component", component);
            operation.put("properties", values);
        }
    }

    /** A scene may hold a mistake, which only a whole component can carry. */
    private boolean canModify(String entity, String component, Map<String, Object> values) {
        try {
            return new Values(component, registry.find(component))
                    .changes(values, base.entity(entity).component(component).orElseThrow())
                    .keySet()
                    .equals(values.keySet());
        } catch (Misfit mistake) {
            return false;
        }
    }

    private Map<String, Object> start(String kind, String entity) {
        Map<String, Object> operation = new LinkedHashMap<>();
        operation.put("op", kind);
        operation.put("entity", entity);
        operations.add(operation);
        return operation;
    }

    private static void putUnlessEmpty(Map<String, Object> operation, String key, Map<String, Object> members) {
        if (!members.isEmpty()) {
            operation.put(key, members);
        }
    }
}
