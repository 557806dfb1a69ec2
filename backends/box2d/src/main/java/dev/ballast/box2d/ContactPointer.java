package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.World;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Finds a native contact again by its address. The binding hands every callback the same object, and its only other
 * way to a contact is a list of all of them, the sleepers' included.
 */
final class ContactPointer extends Contact {
    private static final VarHandle ADDRESS = findAddress();

    ContactPointer(World world) {
        super(world, 0);
    }

    private static VarHandle findAddress() {
        try {
            return MethodHandles.privateLookupIn(Contact.class, MethodHandles.lookup())
                    .findVarHandle(Contact.class, "addr", long.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of gdx-box2d is not supported", e);
        }
    }

    static long addressOf(Contact contact) {
        return (long) ADDRESS.get(contact);
    }

    /** The address must be that of a contact that has not ended. */
    Contact at(long address) {
        addr = address;
        return this;
    }
}
