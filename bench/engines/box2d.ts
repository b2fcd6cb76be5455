import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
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

/** Box2D's SIMD build, with its advised 8 velocity and 3 position iterations. */
export async function box2d(): Promise<Starter> {
  const require = createRequire(import.meta.url)
  const folder = dirname(require.resolve('box2d-wasm'))
  const b2 = await require('box2d-wasm')({ wasmBinary: readFileSync(join(folder, 'Box2D.simd.wasm')) })
  return (scene) => start(b2, scene)
}

function start(b2, scene: Scene): Engine {
  const zoom = enlargement(scene)
  const vector = ([x, y]: Vector) => new b2.b2Vec2(x * zoom, y * zoom)
  const world = new b2.b2World(vector(scene.gravity))

  const fixture = new b2.b2FixtureDef()
  const { friction, spin } = roughness(scene)
  fixture.friction = friction
  // Impacts slower than this do not bounce. A pile needs that to come to rest, but it would freeze a gas.
  if (scene.gravity.every((part) => part === 0)) fixture.restitutionThreshold = 0
  const circle = new b2.b2CircleShape()
  const edge = new b2.b2EdgeShape()

  const ground = world.CreateBody(new b2.b2BodyDef())
  for (const { from, to, restitution } of segments(scene)) {
    edge.SetTwoSided(vector(from), vector(to))
    ground.CreateFixture(Object.assign(fixture, { shape: edge, restitution }))
  }
  for (const { position, radius, restitution } of scene.pegs) {
    Object.assign(circle, { m_p: vector(position), m_radius: radius * zoom })
    ground.CreateFixture(Object.assign(fixture, { shape: circle, restitution }))
  }

  const definition = Object.assign(new b2.b2BodyDef(), { type: b2.b2_dynamicBody, fixedRotation: !spin })
  circle.m_p = vector([0, 0])
  const bodies = ballsOf(scene).map(({ position, velocity, radius, mass, restitution }) => {
    const body = world.CreateBody(
      Object.assign(definition, { position: vector(position), linearVelocity: vector(velocity) })
    )
    circle.m_radius = radius * zoom
    const density = mass / (Math.PI * circle.m_radius ** 2)
    body.CreateFixture(Object.assign(fixture, { shape: circle, restitution, density }))
    return body
  })

  return {
    advance: stepper(() => world.Step(STEP, 8, 3)),
    readBalls: () => stateOf(bodies, zoom, (body) => [body.GetPosition(), body.GetLinearVelocity()])
  }
}
