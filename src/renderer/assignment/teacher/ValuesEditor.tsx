import { X } from 'lucide-react'
import { useState } from 'react'
import type { Assignment, Variation } from '../../../experiment/assignment/assignment'
import { countOf } from '../../../experiment/assignment/deal'
import { rangeAround } from '../../../experiment/assignment/edits'
import { canBeHidden, givenAt, givensOf } from '../../../experiment/assignment/givens'
import { MAX_PATHS, MAX_STEPS } from '../../../experiment/assignment/limits'
import { counted } from '../../../experiment/wording'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { QuantityField } from '../../ui/QuantityField'
import { Section } from '../../ui/Section'
import { useUnits, useWorkspace } from '../../ui/useWorkspace'
import { useAssigned } from '../jobs'
import { changeAssignment } from './editing'
import { Picker } from './Picker'
import { isPathAlongY } from '../../../experiment/shownUnits'

const without = (paths: readonly string[], path: string) => paths.filter((other) => other !== path)
const unvaried = ({ vary }: Assignment, path: string) => vary.filter((other) => other.path !== path)

/** The values that differ between students, that they may change, or that they must find. */
export function ValuesEditor() {
  const workspace = useWorkspace()
  const experiment = useAssigned()
  const { vary, free, hidden } = experiment.assignment
  const used = [...vary.map(({ path }) => path), ...free, ...hidden]
  // A row keeps its place while its boxes are ticked, and stays when none is.
  const [touched, setTouched] = useState<readonly string[]>([])
  const paths = [
    ...new Set([...touched.filter((path) => used.includes(path) || givenAt(experiment, path)), ...used])
  ]

  function change(change: (assignment: Assignment) => Partial<Assignment>, shown = paths) {
    setTouched(shown)
    return changeAssignment(workspace, 'change students’ values', change)
  }
  const varied = (path: string) => ({ vary: [...vary, rangeAround(experiment, givenAt(experiment, path)!)] })
  const remove = (path: string) =>
    change(
      (old) => ({ vary: unvaried(old, path), free: without(free, path), hidden: without(hidden, path) }),
      without(paths, path)
    )
  const variants = vary.reduce((product, variation) => product * countOf(variation), 1)
  return (
    <Section
      title="Each student’s values"
      aside={
        vary.length > 0 && (
          <span>{variants > MAX_STEPS ? 'Over a billion variants' : counted(variants, 'variant')}</span>
        )
      }
    >
      {paths.map((path) => {
        const given = givenAt(experiment, path)
        const variation = vary.find((each) => each.path === path)
        const tick = (label: string, own: 'free' | 'hidden', other: 'free' | 'hidden') => (
          <Checkbox
            label={label}
            checked={experiment.assignment[own].includes(path)}
            onChange={(on) =>
              change((old) => ({
                [own]: on ? [...old[own], path] : without(old[own], path),
                [other]: without(old[other], path)
              }))
            }
          />
        )
        return (
          <div className="stack assignment-value" key={path} role="group" aria-label={given?.label ?? path}>
            <div className="row">
              <b>{given?.label ?? path}</b>
              <Button label="Remove" icon={X} iconOnly ignoresDoubleClick onPress={() => remove(path)} />
            </div>
            {given && (
              <div className="row assignment-ticks">
                <Checkbox
                  label="Differs"
                  checked={variation !== undefined}
                  onChange={(on) => change((old) => (on ? varied(path) : { vary: unvaried(old, path) }))}
                />
                {tick('May change', 'free', 'hidden')}
                {canBeHidden(experiment, path) && tick('Hidden', 'hidden', 'free')}
              </div>
            )}
            {variation && (
              <Range
                variation={variation}
                unit={given?.unit}
                onChange={(now) =>
                  change((old) => ({ vary: old.vary.map((each) => (each.path === path ? now : each)) }))
                }
              />
            )}
          </div>
        )
      })}
      <div className="row">
        <p className="hint">{paths.length > 0 ? 'The rest is' : 'Everything is'} locked.</p>
        <Picker
          label="Add a value"
          isDisabled={paths.length >= MAX_PATHS}
          offered={() => ({ Given: givensOf(experiment).filter(({ id }) => !paths.includes(id)) })}
          onPick={(path) => change(() => varied(path), [...paths, path])}
        />
      </div>
    </Section>
  )
}

interface RangeProps {
  variation: Variation
  unit: string | undefined
  onChange(variation: Variation): string | undefined
}

/** An end that is typed past the other takes that along, so they can be typed in either order. */
function Range({ variation, unit, onChange }: RangeProps) {
  const { from, to, step } = variation
  const isY = isPathAlongY(variation.path)
  const typedAs = {
    from: (from: number) => onChange({ ...variation, from, to: Math.max(from, to) }),
    to: (to: number) => onChange({ ...variation, to, from: Math.min(from, to) })
  }
  // Where y points down, the lesser number on show is the greater in the file.
  const [first, last] =
    useUnits().of(unit, isY).size > 0 ? (['from', 'to'] as const) : (['to', 'from'] as const)
  return (
    <div className="assignment-numbers">
      <QuantityField
        label="From"
        {...{ unit, step, isY }}
        value={variation[first]}
        onCommit={typedAs[first]}
      />
      <QuantityField label="To" {...{ unit, step, isY }} value={variation[last]} onCommit={typedAs[last]} />
      <QuantityField
        label="Step"
        unit={unit}
        positive
        value={step}
        onCommit={(step) => onChange({ ...variation, step })}
      />
    </div>
  )
}
