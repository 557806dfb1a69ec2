package dev.ballast.jolt;

import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.template.Ref;
import java.lang.reflect.Method;

/**
 * A constraint's motor and spring settings each take a reference to it, which the binding leaves to its Cleaner and
 * offers no way to release. Without this, no driven joint would ever be freed.
 */
final class HiddenReferences {
    private static final Method CONTAINER = findContainer();

    private HiddenReferences() {}

    /** Releases the reference that a part holds. The part stays usable for as long as its constraint lives. */
    static <T extends JoltPhysicsObject> T release(T part) {
        try {
            if (CONTAINER.invoke(part) instanceof Ref reference) {
                reference.close();
            }
            return part;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Jolt's binding does not let a motor be freed.", e);
        }
    }

    private static Method findContainer() {
        try {
            Method method = JoltPhysicsObject.class.getDeclaredMethod("getContainingObject");
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("This version of Jolt's binding is unknown.", e);
        }
    }
}
