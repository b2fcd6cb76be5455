// How often the truth lies within two stated errors: npx tsx test/experiment/measured/campaign.ts 1 1000 [harder|dragged]
import { shareWithin, trial } from './coverage'
import { KINDS } from './labRun'

const [first, last, how] = process.argv.slice(2)
const seeds = Array.from({ length: last - first + 1 }, (_, at) => Number(first) + at)
const trials = seeds.map((seed) => ({ seed, ...trial(seed, { [how]: true }) }))
const percent = (share) => Number((100 * share).toFixed(1))

function summary(some) {
  const misses = some.flatMap(({ misses }) => misses)
  const of = (wanted) =>
    percent(
      shareWithin(
        misses.filter(({ what }) => what === wanted),
        2
      )
    )
  const pairs = some.filter(({ fit }) => fit?.massRatio)
  const errors = some.flatMap(({ fit }) => fit?.restitution.error ?? []).sort((a, b) => a - b)
  return {
    runs: some.length,
    refused: some.filter(({ flaw }) => flaw).length,
    ...Object.fromEntries(['before', 'after', 'restitution', 'drag', 'time'].map((what) => [what, of(what)])),
    'momentum kept': percent(pairs.filter(({ fit }) => fit.momentum.kept).length / pairs.length),
    'within 4': percent(shareWithin(misses, 4)),
    'median ± e': Number(errors[errors.length >> 1]?.toPrecision(2))
  }
}

const byKind = KINDS.map((kind) => [kind, summary(trials.filter((each) => each.kind === kind))])
console.table({ ...Object.fromEntries(byKind), all: summary(trials) })
for (const { seed, kind, flaw, misses } of trials) {
  const worst = misses.find(({ z }) => !(Math.abs(z) < 5))
  if (worst || (flaw && !how))
    console.log(seed, kind, flaw?.cause ?? `${worst.what} is ${worst.z.toFixed(1)} errors out`)
}
