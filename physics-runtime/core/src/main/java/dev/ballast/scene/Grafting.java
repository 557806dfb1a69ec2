package dev.ballast.scene;

import dev.ballast.scene.internal.PartIds;
import java.util.Optional;

/** Puts the parts of instances into an expanded scene. */
record Grafting(ComponentRegistry registry, Scene authored) {
    /** Replaces the parts that differ between two instances of one owner, which have the same tree. */
    Scene refresh(Scene start, Instance before, Instance after) {
        Scene parts = after.parts().scene();
        Scene scene = start;
        for (String id : parts.entitiesDifferingFrom(before.parts().scene())) {
            scene = scene.replace(after.outward(parts.entity(id), registry));
        }
        return scene;
    }

    /** Takes out an owner's parts, and puts its authored children back directly below it. */
    Scene clear(Scene start, String owner) {
        Scene scene = start;
        int index = 0;
        for (String child : authored.children(owner)) {
            scene = scene.move(child, owner, index++).replace(authored.entity(child));
        }
        for (String child : scene.children(owner)) {
            scene = scene.entity(child).isGenerated() ? scene.remove(child) : scene;
        }
        return scene;
    }

    /**
     * Adds the parts to a cleared owner, and moves each authored child that belongs below one of them there.
     *
     * @throws IllegalArgumentException if an id is taken, or the hierarchy gets too deep
     */
    Scene graft(Scene start, Instance instance) {
        String owner = instance.owner().id();
        Scene parts = instance.parts().scene();
        Scene scene = start;
        for (Entity part : parts.entities()) {
            scene = scene.add(
                    instance.outward(part, registry),
                    parts.parent(part.id()).map(id -> PartIds.of(owner, id)).orElse(owner));
        }
        for (String child : authored.children(owner)) {
            Optional<String> part = partAbove(authored.entity(child));
            if (part.isPresent() && parts.contains(part.get())) {
                String parent = PartIds.of(owner, part.get());
                scene = scene.move(child, parent, scene.children(parent).size());
            }
            scene = scene.update(child, entity -> entity.withoutKey(Entity.OWN, PartIds.BELOW));
        }
        return scene;
    }

    /** Returns the part that an authored entity lies below. */
    static Optional<String> partAbove(Entity entity) {
        return Optional.ofNullable(entity.ownKeys().data().get(PartIds.BELOW))
                .map(part -> part instanceof Double number ? Data.format(number) : part.toString());
    }
}
