// Joins a room, steers to the right, and prints the room's entities when it closes.
// Run it with: node room-client.mjs ADDRESS    (before Node 22, put --experimental-websocket first)

/** Returns the room, whose entities follow the server's. This function works in a browser too. */
function join(address, name, { onWelcome, onClose }) {
  const socket = new WebSocket(`${address}&name=${encodeURIComponent(name)}`);
  const room = {
    entities: new Map(),
    set: (entity, set) => socket.send(JSON.stringify({ entity, set })),
  };
  socket.binaryType = 'arraybuffer';
  socket.onerror = () => console.error('The room cannot be reached, or has refused. Check the address and its token.');
  socket.onclose = () => onClose(room);
  socket.onmessage = ({ data }) => {
    if (typeof data !== 'string') {
      readBatch(room, new DataView(data));
      return;
    }
    const message = JSON.parse(data);
    if (message.type === 'welcome') {
      room.kinds = message.kinds;
      room.player = message.player;
      onWelcome(room);
    }
  };
  return room;
}

function readBatch(room, view) {
  let at = 0;
  const skip = (bytes) => (at += bytes) - bytes;
  const varint = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = view.getUint8(skip(1));
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };
  const read = {
    f32: () => view.getFloat32(skip(4), true),
    f64: () => view.getFloat64(skip(8), true),
    text: (length = varint()) => new TextDecoder().decode(new Uint8Array(view.buffer, skip(length), length)),
  };
  const readFields = (entity, mask) =>
    room.kinds[entity.kind].fields.forEach((field, index) => {
      if ((mask >> index) & 1) entity.fields[field.name] = read[field.type]();
    });

  if (view.getUint8(skip(1)) !== 1) return;
  room.tick = view.getUint32(skip(4), true);
  while (at < view.byteLength) {
    const record = view.getUint8(skip(1));
    const handle = varint();
    if (record === 1) {
      const entity = { kind: varint(), id: read.text(), owner: read.text(), fields: {} };
      room.entities.set(handle, entity);
      readFields(entity, -1);
    } else if (record === 2) {
      readFields(room.entities.get(handle), varint());
    } else {
      room.entities.delete(handle);
    }
  }
}

join(process.argv[2], 'Node', {
  onWelcome: (room) => room.set(room.player, { right: 1 }),
  onClose: (room) => console.log(JSON.stringify([...room.entities.values()], ['id', 'fields', 'name', 'x', 'y', 'z'], 2)),
});
