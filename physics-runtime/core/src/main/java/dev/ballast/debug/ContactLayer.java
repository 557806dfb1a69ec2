package dev.ballast.debug;

import dev.ballast.simulation.Contact;
import org.joml.Vector3d;

/** Where colliders touch, and along which normal. */
final class ContactLayer extends BuiltInLayer {
    // A contact lies between two solids, so it has to show through them.
    private static final LineStyle CONTACT =
            LineStyle.of("Contact", 0xff4d4d).withWidth(1.5).withHiddenOpacity(0.7);
    private static final double NORMAL_METRES = 0.3;
    private static final double LONGEST_PIXELS = 30;
    private static final double SHORTEST_PIXELS = 3;

    ContactLayer() {
        super("contacts", "Contacts", false, CONTACT);
    }

    @Override
    public boolean needsContacts() {
        return true;
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (Contact contact : scene.contacts()) {
            double pixel = lines.viewer().metresPerPixel(contact.point());
            double pixels = Math.min(LONGEST_PIXELS, NORMAL_METRES / pixel);
            if (pixels <= SHORTEST_PIXELS || !lines.viewer().sees(contact.point(), NORMAL_METRES)) {
                continue;
            }
            double reach = Math.min(reachOf(scene, contact.a()), reachOf(scene, contact.b()));
            // It fades out by the time that it is behind more than the smaller of the two bodies.
            double shown = Math.min(1, 2 - lines.viewer().coverOver(contact.point()) / reach);
            if (shown > 0) {
                LineStyle style = CONTACT.withHiddenOpacity(CONTACT.hiddenOpacity() * shown);
                lines.mark(contact.point(), 4, Math.max(1.5, pixels / 10), style);
                lines.arrow(
                        contact.point(), contact.point().fma(pixels * pixel, contact.normal(), new Vector3d()), style);
            }
        }
    }

    private static double reachOf(DebugScene scene, String collider) {
        return scene.blueprint().bodyOf(collider).map(Burial::reachOf).orElse(NORMAL_METRES);
    }
}
