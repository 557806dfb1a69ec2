package dev.ballast.code.internal;

import java.nio.file.Path;
import java.util.List;

/**
 * What mods give to the code that is compiled after them.
 *
 * @param scriptRoots the folders that have a {@code scripts} folder of their own, the one that wins last
 * @param sources those that the loader's classes were compiled from, which the compiler needs in their place
 */
public record Library(List<Path> scriptRoots, List<Path> jars, List<SourceFile> sources, ClassLoader loader) {
    public static final Library NONE = new Library(List.of(), List.of(), List.of(), Library.class.getClassLoader());
}
