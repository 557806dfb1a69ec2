package dev.ballast.formats.internal.tiled;

import dev.ballast.formats.internal.draft.Draft;

/** What all layers of one import are built with. */
record Site(Draft draft, Grid grid, Scale scale, Solidity solidity, Colliders colliders, Pictures pictures) {}
