package dev.ballast.formats.internal.rube;

import dev.ballast.component.Collider;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.project.Layers;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns filters into layers and ignore lists. Bit n is layer n, which leaves the layers from 16 up for groups. */
final class FilterReader {
    /** Ignore lists grow with the square of a group, so a larger one gets layers of its own while there are any. */
    private static final int SMALL_GROUP = 64;

    private static final int LARGEST_LISTED_GROUP = 1000;

    private record Member(String collider, String body, Filter filter) {}

    private final Draft draft;
    private final List<Member> members = new ArrayList<>();
    private final Map<Integer, Integer> layerOfFriends = new HashMap<>();
    private final Map<Filter, Integer> ownLayers = new HashMap<>();
    private int nextLayer = Filter.BITS;

    FilterReader(Draft draft) {
        this.draft = draft;
    }

    void add(String collider, String body, Filter filter) {
        members.add(new Member(collider, body, filter));
    }

    void apply() {
        members.stream()
                .filter(member -> member.filter().group() != 0)
                .collect(Collectors.groupingBy(member -> member.filter().group(), TreeMap::new, Collectors.toList()))
                .forEach(this::arrange);
        for (Member member : members) {
            draft.reached(0.8);
            draft.update(member.collider(), entity -> layered(entity, member.filter()));
        }
    }

    private void arrange(int group, List<Member> all) {
        List<Filter> filters = all.stream().map(Member::filter).distinct().toList();
        if (group > 0) {
            if (filters.stream().allMatch(one -> filters.stream().allMatch(one::bitsMeet))) {
                return;
            }
            if (nextLayer < Layers.COUNT) {
                layerOfFriends.put(group, 1 << nextLayer++);
                return;
            }
        } else if (all.size() > SMALL_GROUP && nextLayer + filters.size() <= Layers.COUNT) {
            filters.forEach(filter -> ownLayers.put(filter, 1 << nextLayer++));
            return;
        } else if (all.size() <= LARGEST_LISTED_GROUP) {
            ignoreEachOther(all);
            return;
        }
        draft.notes()
                .add("There were too few layers for some filter groups, so only their bits count.", "group " + group);
    }

    private void ignoreEachOther(List<Member> all) {
        for (int i = 1; i < all.size(); i++) {
            draft.reached(0.7);
            Member member = all.get(i);
            List<String> earlier = all.subList(0, i).stream()
                    .filter(other -> !other.body().equals(member.body())
                            && other.filter().bitsMeet(member.filter()))
                    .map(Member::collider)
                    .toList();
            if (!earlier.isEmpty()) {
                draft.update(member.collider(), entity -> entity.with(Collider.IGNORE, earlier));
            }
        }
    }

    private Entity layered(Entity entity, Filter filter) {
        int friends = layerOfFriends.getOrDefault(filter.group(), 0);
        int on = ownLayers.getOrDefault(filter, filter.category() | friends);
        int against = filter.mask() | friends;
        for (Map.Entry<Filter, Integer> own : ownLayers.entrySet()) {
            against |= filter.touches(own.getKey()) ? own.getValue() : 0;
        }
        Entity placed = on == 1 ? entity : entity.with(Collider.LAYERS, numbersOf(on));
        return on == 1 && against == Filter.ALL && nextLayer == Filter.BITS
                ? placed
                : placed.with(Collider.COLLIDES_WITH, numbersOf(against));
    }

    private static List<String> numbersOf(int set) {
        return IntStream.range(0, Layers.COUNT)
                .filter(layer -> (set >>> layer & 1) != 0)
                .mapToObj(Integer::toString)
                .toList();
    }
}
