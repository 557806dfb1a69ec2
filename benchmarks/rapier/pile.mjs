// A Rapier world with its default settings, in 2d or 3d. It answers each line of its input with one.
import { createInterface } from 'node:readline';

const flat = process.argv[2] === '2d';
const { default: Rapier } = await import(flat ? '@dimforge/rapier2d-compat' : '@dimforge/rapier3d-compat');
await Rapier.init();

const inWorld = (...vector) => vector.slice(0, flat ? 2 : 3);
const moving = [];
const world = new Rapier.World({ x: 0, y: -9.81, z: 0 });

// Node compiles WebAssembly well only once it has run for a while.
const warmUp = new Rapier.World({ x: 0, y: -9.81, z: 0 });
add(warmUp, [0, 0, -1, 0, 100, 2, 100]);
for (let box = 0; box < 200; box++) add(warmUp, [1, 1.1 * (box % 40) - 22, 0.55 + 1.05 * Math.floor(box / 40), 0, 1, 1, 1]);
for (let step = 0; step < 600; step++) warmUp.step();

function add(to, [moves, x, y, z, width, height, depth]) {
  const definition = moves ? Rapier.RigidBodyDesc.dynamic().setCanSleep(false) : Rapier.RigidBodyDesc.fixed();
  const body = to.createRigidBody(definition.setTranslation(...inWorld(x, y, z)));
  to.createCollider(Rapier.ColliderDesc.cuboid(...inWorld(width / 2, height / 2, depth / 2)).setFriction(0.5), body);
  return moves ? [body] : [];
}

const requests = {
  add: (block) => moving.push(...add(world, JSON.parse(block))),
  step: () => world.step(),
  height: () => moving.reduce((sum, body) => sum + body.translation().y, 0) / moving.length,
  awake: () => moving.filter((body) => !body.isSleeping()).length,
};
for await (const line of createInterface({ input: process.stdin })) {
  const [name] = line.split(' ', 1);
  console.log(requests[name](line.slice(name.length)));
}
