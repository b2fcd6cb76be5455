import { memo, useEffect, useRef, useState } from 'react'
import { perpendicular, unit } from '../../../experiment/edits/geometry'
import type { Example } from '../../../experiment/examples/example'
import { topSpeed, type Ball, type Link } from '../../../experiment/experiment'
import { placeOfEnd } from '../../../experiment/setup/link'
import { add, magnitude, scale, type Vector } from '../../../physics/vector'
import { coiled } from '../../objects/link'
import { figuresOf } from '../../objects/looks'
import { ballColor, cssColor } from '../../state/colors'

/** More arrows than this are a tangle. */
const MOST_ARROWS = 20

/** It is drawn once it comes into view, since some examples have thousands of balls to make. */
export function Thumbnail({ example }: { example: Example }) {
  const frame = useRef<HTMLDivElement>(null)
  const [isSeen, setSeen] = useState(false)
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) setSeen(true)
    })
    observer.observe(frame.current!)
    return () => observer.disconnect()
  }, [])
  return (
    <div className="thumbnail" ref={frame}>
      {isSeen && <Drawing example={example} />}
    </div>
  )
}

/** An example's set-up, drawn from the experiment itself, so that it cannot go stale. */
const Drawing = memo(function Drawing({ example }: { example: Example }) {
  const experiment = example.make()
  const { arena, balls } = experiment
  const { circles, lines } = figuresOf(experiment)
  const {
    width,
    height,
    origin: [left, bottom]
  } = arena
  const fastest = topSpeed(balls)
  const moving = balls.length > MOST_ARROWS ? [] : balls.filter(({ velocity }) => magnitude(velocity) > 0)
  return (
    <svg viewBox={`${left} ${-bottom - height} ${width} ${height}`} overflow="visible" aria-hidden>
      <g transform="scale(1 -1)">
        {arena.boundary !== 'open' && (
          <rect
            x={left}
            y={bottom}
            width={width}
            height={height}
            strokeDasharray={arena.boundary === 'periodic' ? 3 : undefined}
          />
        )}
        {lines.map(({ from, to }, i) => (
          <line key={i} x1={from[0]} y1={from[1]} x2={to[0]} y2={to[1]} />
        ))}
        {experiment.links.map((link, i) => (
          <path key={i} d={`M${outlineOf(link, balls, width).join('L')}`} />
        ))}
        {circles.map(({ position: [x, y], radius }, i) => (
          <circle key={i} cx={x} cy={y} r={radius} fill="var(--wall)" />
        ))}
        {balls.map(({ position: [x, y], radius }, i) => (
          <circle key={i} cx={x} cy={y} r={radius} fill={cssColor(ballColor(experiment, i))} />
        ))}
        <path d={moving.map((ball) => arrow(ball, width / 9 / fastest, width / 40)).join('')} />
      </g>
    </svg>
  )
})

function outlineOf({ kind, from, to }: Link, balls: readonly Ball[], width: number): Vector[] {
  const [a, b] = [from, to].map((end) => placeOfEnd(balls, end))
  return kind === 'spring' ? coiled(a, b, width / 250) : [a, b]
}

/** From the ball's rim, as long as it goes in `seconds`. */
function arrow({ position, velocity, radius }: Ball, seconds: number, head: number): string {
  const along = unit(velocity)
  const across = perpendicular(along)
  const tail = add(position, scale(along, radius))
  const tip = add(tail, scale(velocity, seconds))
  const barb = (side: number) => add(tip, add(scale(along, -head), scale(across, 0.7 * side * head)))
  return `M${tail}L${tip}M${barb(1)}L${tip}L${barb(-1)}`
}
