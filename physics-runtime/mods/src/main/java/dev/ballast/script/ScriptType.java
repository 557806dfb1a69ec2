package dev.ballast.script;

import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Property;
import dev.ballast.script.internal.Patience;
import dev.ballast.script.internal.ScriptComponents;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One script class, as a component and as the maker of its behaviours. */
final class ScriptType implements BehaviourProvider {
    final Bytecode bytecode;
    final String className;

    /** Whether all that it carries from step to step is in declared fields. */
    final boolean declaresAllState;

    private final Set<String> methods;
    private final ComponentType component;

    private ScriptType(String className, Bytecode bytecode) throws ReflectiveOperationException {
        this.className = className;
        this.bytecode = bytecode;
        Script sample = instantiate(bytecode.newLoader());
        Class<?> type = sample.getClass();
        declaresAllState = !bytecode.hasStaticState()
                && DeclaredFields.allOf(type)
                        .allMatch(field -> field.isAnnotationPresent(Declared.class)
                                || Modifier.isStatic(field.getModifiers())
                                || !Bytecode.canChange(field));
        methods = Stream.<Class<?>>iterate(type, each -> each != Script.class, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredMethods()))
                .map(Method::getName)
                .collect(Collectors.toSet());
        String name = ScriptComponents.PREFIX + className;
        component = ComponentType.of(
                        name,
                        type.getSimpleName() + " (script)",
                        "The script in " + bytecode.fileOf(className) + ".",
                        new DeclaredFields(sample).declare(name).toArray(Property<?>[]::new))
                .withRole(BehaviourProvider.class, this)
                .withRole(ScriptComponents.Origin.class, new ScriptComponents.Origin(bytecode.fileOf(className)));
    }

    /**
     * Learns a script's properties from an instance. That is made on a thread of its own, as its constructor may never return.
     *
     * @throws IllegalArgumentException with the reason why it cannot be used
     */
    static ScriptType of(String className, Bytecode bytecode) {
        FutureTask<ScriptType> making = new FutureTask<>(() -> {
            Patience.begin();
            return new ScriptType(className, bytecode);
        });
        Thread thread = new Thread(making, "Ballast script " + className);
        thread.setDaemon(true);
        thread.start();
        try {
            return making.get(Patience.SECONDS + 2, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(
                    cause instanceof NoSuchMethodException
                            ? "it needs a constructor that takes nothing."
                            : cause instanceof IllegalArgumentException ? cause.getMessage() : bytecode.describe(cause),
                    e);
        } catch (TimeoutException e) {
            making.cancel(true);
            throw new IllegalArgumentException("its constructor does not return.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalArgumentException("its loading was interrupted.", e);
        }
    }

    Script instantiate(ClassLoader loader) throws ReflectiveOperationException {
        Constructor<? extends Script> constructor =
                loader.loadClass(className).asSubclass(Script.class).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    boolean overrides(String method) {
        return methods.contains(method);
    }

    @Override
    public ComponentType component() {
        return component;
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Runner(this, entityId);
    }
}
