package dev.ballast.bullet;

/**
 * Chooses how many passes the solver makes over contacts. Bullet goes on over the joints alone once those are done, which
 * undoes them: a jointed limb sinks into the floor and twitches. So contacts keep up with the joints of bodies that touch
 * something. The number holds for the whole world, so it falls off where contacts far outnumber those joints.
 */
final class ContactPasses {
    private static final int MANIFOLDS_FOR_A_JOINT = 16;

    private int most;
    private long budget;
    private int manifolds;

    void count(BulletBody awake) {
        manifolds += awake.manifolds().size();
        if (!awake.manifolds().isEmpty()) {
            for (BulletJoint joint : awake.joints()) {
                most = Math.max(most, joint.link().iterations());
                budget += (long) MANIFOLDS_FOR_A_JOINT * joint.link().iterations();
            }
        }
    }

    int atLeast(int usual) {
        return (int) Math.max(usual, Math.min(most, budget / Math.max(1, manifolds)));
    }
}
