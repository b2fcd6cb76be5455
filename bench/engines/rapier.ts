import type Rapier from '@dimforge/rapier2d-compat'
import type { Scene } from '../../src/physics/scene'
import type { Vector } from '../../src/physics/vector'
import {
  ballsOf,
  enlargement,
  roughness,
  segments,
  stateOf,
  STEP,
  stepper,
  type Engine,
  type Starter
} from './engine'

/** Either build of Rapier at its default settings. */
export async function rapier(build: { default: typeof Rapier }): Promise<Starter> {
  await build.default.init()
  return (scene) => start(build.default, scene)
}

function start({ World, ColliderDesc, RigidBodyDesc }: typeof Rapier, scene: Scene): Engine {
  const zoom = enlargement(scene)
  const vector = ([x, y]: Vector) => ({ x: x * zoom, y: y * zoom })
  const { friction, spin } = roughness(scene)
  const surface = (shape: Rapier.ColliderDesc, restitution: number) =>
    shape.setFriction(friction).setRestitution(restitution)

  const world = new World(vector(scene.gravity))
  world.timestep = STEP
  for (const { from, to, restitution } of segments(scene)) {
    world.createCollider(surface(ColliderDesc.segment(vector(from), vector(to)), restitution))
  }
  for (const { position, radius, restitution } of scene.pegs) {
    const { x, y } = vector(position)
    world.createCollider(surface(ColliderDesc.ball(radius * zoom).setTranslation(x, y), restitution))
  }
  const bodies = ballsOf(scene).map(({ position, velocity, radius, mass, restitution }) => {
    const [place, motion] = [vector(position), vector(velocity)]
    const free = RigidBodyDesc.dynamic().setTranslation(place.x, place.y).setLinvel(motion.x, motion.y)
    const body = world.createRigidBody(spin ? free : free.lockRotations())
    world.createCollider(surface(ColliderDesc.ball(radius * zoom).setMass(mass), restitution), body)
    return body
  })

  return {
    advance: stepper(() => world.step()),
    readBalls: () => stateOf(bodies, zoom, (body) => [body.translation(), body.linvel()])
  }
}
