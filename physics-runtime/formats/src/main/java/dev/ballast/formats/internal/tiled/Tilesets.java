package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.draft.Notes;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of a map or a template, by the numbers that it gives their tiles. */
final class Tilesets {
    private final NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();
    private final Notes notes;

    Tilesets(List<Fields> entries, String path, MapFiles files) {
        notes = files.notes();
        entries.forEach(
                entry -> byFirstGid.put(entry.calledBy("a tileset").positive("firstgid"), files.tileset(entry, path)));
    }

    Optional<Stamp> stamp(int gid) {
        int number = gid & ~Stamp.FLIPS;
        Optional<Tile> tile = Optional.ofNullable(byFirstGid.floorEntry(number))
                .flatMap(entry -> entry.getValue().tile(number - entry.getKey()));
        if (tile.isEmpty() && number != 0) {
            notes.add("Tiles that no tileset has were left out.", Integer.toString(number));
        }
        return tile.map(found -> new Stamp(found, gid & Stamp.FLIPS));
    }
}
