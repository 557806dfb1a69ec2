package dev.ballast.editor.files;

import dev.ballast.scene.Entity;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How a file is to be imported.
 *
 * @param pixelsPerMetre for a map; with none, a tile is 1 m wide
 * @param updated the entity that holds the earlier import which is to be brought up to date
 */
public record ImportChoice(OptionalDouble pixelsPerMetre, Optional<Entity> updated) {}
