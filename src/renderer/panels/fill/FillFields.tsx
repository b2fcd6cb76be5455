import type { ComponentProps } from 'react'
import { massOf, type Experiment } from '../../../experiment/experiment'
import type { FillRequest } from '../../../experiment/generators/request'
import { DraftField } from '../../ui/DraftField'
import { KT } from '../../../experiment/shownUnits'
import { optionsNamed } from '../../ui/options'
import { QuantityField } from '../../ui/QuantityField'
import { Select } from '../../ui/Select'

const AMOUNTS = optionsNamed({ areaFraction: 'By area', count: 'By count' })

const MOTIONS = optionsNamed({ speed: 'One speed', temperature: 'Temperature' })

type FieldProps = Partial<ComponentProps<typeof QuantityField>>

interface Props {
  request: FillRequest
  experiment: Experiment
  onChange(fields: Partial<FillRequest>): void
}

/** The fields that bear on a request's pattern. */
export function FillFields({ request, experiment, onChange }: Props) {
  const { pattern, radius, speed = 0, temperature } = request
  const isGas = pattern === 'gas'
  const mass = massOf({ mass: request.mass, radius }, experiment.physics)
  const round = (value: number) => Number(value.toPrecision(2))

  function required(key: keyof FillRequest, label: string, more: FieldProps) {
    const onCommit = (value: number) => onChange({ [key]: value })
    return <QuantityField key={key} {...{ label, onCommit }} value={Number(request[key] ?? 0)} {...more} />
  }
  /** One that may be left empty, which means what its placeholder says. */
  const optional = (key: 'count' | 'gap' | 'maxRadius' | 'mass', label: string, more: FieldProps) =>
    required(key, label, { ...more, value: request[key], onClear: () => onChange({ [key]: undefined }) })

  return (
    <div className="setup-pair">
      {isGas ? (
        <>
          <Select
            label="Amount"
            options={AMOUNTS}
            value={request.count === undefined ? 'areaFraction' : 'count'}
            onChange={(by) =>
              onChange(
                by === 'count'
                  ? { count: 100, areaFraction: undefined }
                  : { count: undefined, areaFraction: 0.2 }
              )
            }
          />
          {request.count === undefined
            ? required('areaFraction', 'Area fraction', { min: 0, max: 1, decimals: 2 })
            : required('count', 'Count', { min: 1, step: 1 })}
        </>
      ) : (
        optional('count', 'Count', { min: 1, step: 1, placeholder: 'As many as fit' })
      )}
      {required('radius', 'Radius of each', { unit: 'm', min: 0, positive: true })}
      {isGas
        ? optional('maxRadius', 'Largest radius', { unit: 'm', positive: true, placeholder: 'All alike' })
        : optional('gap', 'Gap', { unit: 'm', min: 0, placeholder: 'Spread out' })}
      {pattern !== 'pegs' &&
        optional('mass', 'Mass of each', { unit: 'kg', positive: true, placeholder: 'Follows area' })}
      {(isGas || pattern === 'lattice') && (
        <>
          <DraftField
            label="Kind of ball"
            placeholder="None"
            text={request.kind ?? ''}
            onCommit={(text) => onChange({ kind: text.trim() || undefined })}
          />
          {!isGas && <span />}
          <Select
            label="Motion"
            options={MOTIONS}
            value={temperature === undefined ? 'speed' : 'temperature'}
            onChange={(by) =>
              onChange(
                by === 'speed'
                  ? { temperature: undefined, speed: round(Math.sqrt((2 * temperature!) / mass)) }
                  : { speed: undefined, temperature: round(0.5 * mass * speed * speed) }
              )
            }
          />
          {temperature === undefined
            ? required('speed', 'Speed of each', { unit: 'm/s', min: 0 })
            : required('temperature', 'Temperature kT', { unit: KT, min: 0 })}
          {required('seed', 'Seed', { min: 0, step: 1, value: request.seed ?? 1 })}
        </>
      )}
    </div>
  )
}
