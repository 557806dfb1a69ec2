package dev.ballast.recording;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the bodies and joints that a selection stands for: a part stands for its body, and a group for those of its bodies that can move. */
public final class Subjects {
    /** More than this many could not be told apart by colour. */
    public static final int MOST = 8;

    private Subjects() {}

    /** Returns their ids, in order, and stops looking once it has enough. */
    public static List<String> of(Blueprint blueprint, Collection<String> selected, int most) {
        Set<String> found = new LinkedHashSet<>();
        for (Iterator<String> ids = selected.iterator(); ids.hasNext() && found.size() < most; ) {
            String id = ids.next();
            if (blueprint.joint(id).isPresent()) {
                found.add(id);
            } else if (blueprint.scene().contains(id)) {
                blueprint
                        .bodyOf(id)
                        .ifPresentOrElse(body -> found.add(body.id()), () -> addBelow(id, blueprint, found, most));
            }
        }
        return List.copyOf(found);
    }

    private static void addBelow(String parent, Blueprint blueprint, Set<String> found, int most) {
        for (String child : blueprint.scene().children(parent)) {
            if (found.size() == most) {
                return;
            }
            if (blueprint
                    .body(child)
                    .filter(body -> body.type() != BodyType.STATIC)
                    .isPresent()) {
                found.add(child);
            }
            addBelow(child, blueprint, found, most);
        }
    }
}
