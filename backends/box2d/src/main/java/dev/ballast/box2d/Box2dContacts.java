package dev.ballast.box2d;

import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactFilter;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.LongMap;
import dev.ballast.backend.Material;
import dev.ballast.backend.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Hears of contacts from Box2D: decides which count, combines their materials, and keeps those of the last step. */
final class Box2dContacts implements ContactListener, ContactFilter {
    private final MovingBodies moving;
    private final ContactPointer pointer;
    private final LongMap<Touch> byAddress = new LongMap<>();
    /** The colliders of each contact in the last step, two by two. */
    private final IntArray solved = new IntArray();

    private final List<Touch> ended = new ArrayList<>();
    private final Vector3d point = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private int nearSeams;
    private boolean anyFellAsleep;
    private long step;

    Box2dContacts(MovingBodies moving, ContactPointer pointer) {
        this.moving = moving;
        this.pointer = pointer;
    }

    void beginStep() {
        step++;
        anyFellAsleep = moving.takeAnyFellAsleep();
        solved.clear();
        for (Touch touch : ended) {
            touch.a.collider().touches.remove(touch);
            touch.b.collider().touches.remove(touch);
        }
        ended.clear();
    }

    @Override
    public boolean shouldCollide(Fixture fixtureA, Fixture fixtureB) {
        Collider a = Collider.Part.of(fixtureA).collider();
        Collider b = Collider.Part.of(fixtureB).collider();
        if (!a.collidesWith(b)) {
            return false;
        }
        moving.add(a.body);
        moving.add(b.body);
        return true;
    }

    @Override
    public void beginContact(Contact contact) {
        Touch touch = new Touch(contact);
        byAddress.put(touch.address, touch);
        touch.a.collider().touches.add(touch);
        touch.b.collider().touches.add(touch);
        nearSeams += touch.nearSeam ? 1 : 0;
        stir(touch);
        Material a = touch.a.collider().definition.material();
        Material b = touch.b.collider().definition.material();
        if (a.namesRule() || b.namesRule()) {
            contact.setFriction(Collider.frictionOf(a.frictionAgainst(b)));
            contact.setRestitution(Floats.of(a.restitutionAgainst(b)));
        }
    }

    @Override
    public void endContact(Contact contact) {
        Touch touch = byAddress.remove(ContactPointer.addressOf(contact));
        touch.ended = true;
        ended.add(touch);
        nearSeams -= touch.nearSeam ? 1 : 0;
        stir(touch);
    }

    @Override
    public void preSolve(Contact contact, Manifold oldManifold) {
        if (nearSeams > 0) {
            Touch touch = byAddress.get(ContactPointer.addressOf(contact));
            if (touch.nearSeam) {
                touch.measure(contact);
                contact.setEnabled(!touch.isSnag());
            }
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        Touch touch = byAddress.get(ContactPointer.addressOf(contact));
        if (touch.step == 0) {
            // It may end within this very step, and Box2D then forgets where it was.
            touch.measure(contact);
        }
        if (touch.step != step) {
            // The bodies of one that was solved a step ago are listed already, and looking at them is slow.
            if (anyFellAsleep || touch.step != step - 1) {
                stir(touch);
            }
            touch.step = step;
            touch.impulse = 0;
            solved.add(touch.idA, touch.idB);
        }
        float[] impulses = impulse.getNormalImpulses();
        touch.impulse += impulse.getCount() > 1 ? impulses[0] + impulses[1] : impulses[0];
    }

    private void stir(Touch touch) {
        moving.add(touch.bodyA);
        moving.add(touch.bodyB);
    }

    void readTouching(World.PairSink sink) {
        for (int i = 0; i < solved.size; i += 2) {
            sink.touching(solved.get(i), solved.get(i + 1));
        }
    }

    void readContact(Collider a, Collider b, World.ContactSink sink) {
        Touch deepest = null;
        double impulse = 0;
        for (Touch touch : a.touches.size() < b.touches.size() ? a.touches : b.touches) {
            if (touch.step == step && touch.isBetween(a.id, b.id)) {
                if (!touch.ended) {
                    touch.measure(pointer.at(touch.address));
                }
                impulse += touch.impulse;
                deepest = deepest == null || touch.separation < deepest.separation ? touch : deepest;
            }
        }
        if (deepest != null) {
            double towardsA = deepest.idA == a.id ? -1 : 1;
            sink.contact(
                    point.set(deepest.pointX, deepest.pointY, 0),
                    normal.set(towardsA * deepest.normalX, towardsA * deepest.normalY, 0),
                    impulse);
        }
    }
}
