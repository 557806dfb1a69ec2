package dev.ballast.room;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A room's state as the batches so far give it, with each entity's last few ticks. */
final class Replica {
    /** What is shown lags by this many ticks, so that a late batch is still in time. */
    static final double DELAY_TICKS = 2.5;

    private static final int TICKS_KEPT = 8;
    /** The share of a batch's lateness that is put down to the server's clock, and not to the network. */
    private static final double DRIFT = 0.05;

    private record Sample(long tick, RemoteEntity entity) {}

    private final Schema schema;
    private final double tickNanos;
    private final Map<Integer, Deque<Sample>> histories = new LinkedHashMap<>();

    private long tick = -1;
    /** When the server's tick 0 would have arrived. */
    private double origin;

    Replica(Schema schema, double tickRate) {
        this.schema = schema;

        tickNanos = 1e9 / tickRate;
    }

    long tick() {
        return tick;
    }

    void take(ByteBuffer batch, long nanos) {
        boolean first = tick < 0;
        tick = Integer.toUnsignedLong(batch.getInt());
        double late = nanos - tick * tickNanos - origin;
        origin += first || late < 0 || late > TICKS_KEPT * tickNanos ? late : DRIFT * late;
        while (batch.hasRemaining()) {
            byte record = batch.get();
            int handle = Wire.readVarint(batch);
            switch (record) {
                case Wire.ADD -> add(handle, batch);
                case Wire.UPDATE -> update(Objects.requireNonNull(histories.get(handle)), batch);
                case Wire.REMOVE -> histories.remove(handle);
                default -> throw new IllegalArgumentException("An unknown record.");
            }
        }
    }

    List<RemoteEntity> latest() {
        return histories.values().stream()
                .map(history -> history.getLast().entity())
                .toList();
    }

    List<RemoteEntity> at(long nanos) {
        double shown = (nanos - origin) / tickNanos - DELAY_TICKS;
        return histories.values().stream().map(history -> at(history, shown)).toList();
    }

    private static RemoteEntity at(Deque<Sample> history, double tick) {
        Sample before = history.getFirst();
        for (Sample after : history) {
            if (after.tick() > tick) {
                return after == before
                        ? before.entity()
                        : before.entity()
                                .toward(after.entity(), (tick - before.tick()) / (after.tick() - before.tick()));
            }
            before = after;
        }
        return before.entity();
    }

    private void add(int handle, ByteBuffer batch) {
        Kind kind = schema.kinds().get(Wire.readVarint(batch));
        String id = Wire.readText(batch);
        Optional<String> owner = Optional.of(Wire.readText(batch)).filter(player -> !player.isEmpty());

        RemoteEntity blank =
                new RemoteEntity(id, kind, owner, new double[kind.fields.size()], new String[kind.fields.size()]);
        histories.put(handle, new ArrayDeque<>(List.of(new Sample(tick, blank.updated(-1, batch)))));
    }

    /** An entity of which nothing was said stood still until the tick before. */
    private void update(Deque<Sample> history, ByteBuffer batch) {
        Sample last = history.getLast();
        if (last.tick() < tick - 1) {
            history.add(new Sample(tick - 1, last.entity()));
        }
        history.add(new Sample(tick, last.entity().updated(Wire.readVarint(batch), batch)));
        while (history.size() > TICKS_KEPT) {
            history.removeFirst();
        }
    }
}
