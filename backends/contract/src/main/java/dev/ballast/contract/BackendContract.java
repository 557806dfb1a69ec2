package dev.ballast.contract;

import dev.ballast.backend.Backend;
import org.junit.jupiter.api.Nested;

/**
 * The physics contract as JUnit tests. A case is skipped only where the backend declares a capability missing and the
 * user gets a problem that says so, or where the case has no meaning in the backend's dimension.
 */
public abstract class BackendContract {
    protected BackendContract() {}

    /** Returns the backend under test. */
    protected abstract Backend backend();

    @Nested
    class Bodies extends BodyCases {
        Bodies() {
            super(backend());
        }
    }

    @Nested
    class Shapes extends ShapeCases {
        Shapes() {
            super(backend());
        }
    }

    @Nested
    class Materials extends MaterialCases {
        Materials() {
            super(backend());
        }
    }

    @Nested
    class Contacts extends ContactCases {
        Contacts() {
            super(backend());
        }
    }

    @Nested
    class Joints extends JointCases {
        Joints() {
            super(backend());
        }
    }

    @Nested
    class Holds extends HoldCases {
        Holds() {
            super(backend());
        }
    }

    @Nested
    class LiveEdits extends LiveEditCases {
        LiveEdits() {
            super(backend());
        }
    }

    @Nested
    class Switching extends SwitchCases {
        Switching() {
            super(backend());
        }
    }

    @Nested
    class RandomScenes extends RandomSceneCases {
        RandomScenes() {
            super(backend());
        }
    }

    @Nested
    class Terrain extends TerrainCases {
        Terrain() {
            super(backend());
        }
    }

    @Nested
    class Commands extends CommandCases {
        Commands() {
            super(backend());
        }
    }

    @Nested
    class Sensors extends SensorCases {
        Sensors() {
            super(backend());
        }
    }

    @Nested
    class Filters extends FilterCases {
        Filters() {
            super(backend());
        }
    }

    @Nested
    class Motors extends MotorCases {
        Motors() {
            super(backend());
        }
    }

    @Nested
    class Loads extends LoadCases {
        Loads() {
            super(backend());
        }
    }

    @Nested
    class Breaking extends BreakCases {
        Breaking() {
            super(backend());
        }
    }

    @Nested
    class SixAxes extends SixDofCases {
        SixAxes() {
            super(backend());
        }
    }

    @Nested
    class Casts extends QueryCases {
        Casts() {
            super(backend());
        }
    }

    @Nested
    class Snapshots extends SnapshotCases {
        Snapshots() {
            super(backend());
        }
    }

    @Nested
    class Locks extends LockCases {
        Locks() {
            super(backend());
        }
    }

    @Nested
    class Mirrors extends MirrorCases {
        Mirrors() {
            super(backend());
        }
    }

    @Nested
    class Replays extends ReplayCases {
        Replays() {
            super(backend());
        }
    }
}
