package dev.ballast.script;

import dev.ballast.code.internal.ClassFile;
import dev.ballast.geometry.Pose;
import dev.ballast.scene.Property;
import dev.ballast.script.internal.Patience;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.QueryFilter;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SlideRules;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The compiled classes of a project. Each simulation loads them anew, so that no static field carries anything from one run to another. */
final class Bytecode {

    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Vector3dc.class,
            Quaterniondc.class,
            Pose.class,
            Controls.class,
            QueryFilter.class,
            SlideRules.class,
            Property.class);

    private final Map<String, ClassFile> classes;
    private final ClassLoader parent;
    private final Map<Simulation, Reference<ClassLoader>> loaders = new WeakHashMap<>();
    private volatile @Nullable Boolean staticState;

    Bytecode(Map<String, ClassFile> classes, ClassLoader parent) {
        this.parent = parent;
        this.classes = classes;
    }

    /** Tells whether a field may hold something else later than it does at first. */
    static boolean canChange(Field field) {
        Class<?> type = field.getType();
        return !field.isSynthetic()
                && !(Modifier.isFinal(field.getModifiers())
                        && (type.isPrimitive() || type.isEnum() || IMMUTABLE.contains(type)));
    }

    /** Returns the names, sorted, of the top-level classes that are scripts. It runs none of their code. */
    List<String> scriptNames() {
        return loadAll()
                .filter(type -> Script.class.isAssignableFrom(type)
                        && type.getEnclosingClass() == null
                        && !Modifier.isAbstract(type.getModifiers()))
                .map(Class::getName)
                .sorted()
                .toList();
    }

    /** It is asked for each script, and loads every class to find out. */
    boolean hasStaticState() {
        Boolean known = staticState;
        if (known == null) {
            known = loadAll()
                    .flatMap(type -> Stream.of(type.getDeclaredFields()))
                    .anyMatch(field -> Modifier.isStatic(field.getModifiers()) && canChange(field));
            staticState = known;
        }
        return known;
    }

    String fileOf(String className) {
        return Objects.requireNonNull(classes.get(className)).source();
    }

    /** Says what was thrown, and at which line of the project's own files. */
    String describe(Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof ReflectiveOperationException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return Stream.of(cause.getStackTrace())
                        .filter(frame -> classes.containsKey(frame.getClassName()))
                        .findFirst()
                        .map(frame -> fileOf(frame.getClassName()) + ", line " + frame.getLineNumber() + ": ")
                        .orElse("")
                + (cause instanceof Patience.Exhausted
                        ? cause.getMessage()
                        : cause.getClass().getSimpleName()
                                + (cause.getMessage() == null ? "" : ": " + cause.getMessage()));
    }

    synchronized ClassLoader loaderFor(Simulation simulation) {
        ClassLoader loader =
                Optional.ofNullable(loaders.get(simulation)).map(Reference::get).orElseGet(this::newLoader);
        loaders.put(simulation, new WeakReference<>(loader));
        return loader;
    }

    ClassLoader newLoader() {
        return new ClassLoader("scripts", parent) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = Optional.ofNullable(classes.get(name))
                        .orElseThrow(() -> new ClassNotFoundException(name))
                        .bytes()
                        .toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    private Stream<Class<?>> loadAll() {
        ClassLoader loader = newLoader();
        return classes.keySet().stream().flatMap(name -> {
            try {
                return Stream.of(loader.loadClass(name));
            } catch (ClassNotFoundException | LinkageError | SecurityException inAPackageOfJavas) {
                return Stream.empty();
            }
        });
    }
}
