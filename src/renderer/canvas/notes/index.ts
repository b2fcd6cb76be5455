import type { Painter } from '../picture'
import { noteCentreOfMass } from './centreOfMass'
import { noteCollision } from './collision'
import { noteDetails } from './details'
import { Labels } from './labels'
import { noteMeasurement } from './measurement'
import { noteMomentumDiagram } from './momentumDiagram'
import { notePreview } from './preview'
import { noteSolverStep } from './solverStep'

/** From the back to the front. */
const NOTES = [
  notePreview,
  noteSolverStep,
  noteCollision,
  noteDetails,
  noteCentreOfMass,
  noteMeasurement,
  noteMomentumDiagram
]

/** All that carries a label. They are drawn together, so that each label can keep clear of all of them. */
export const paintNotes: Painter = (context, picture) => {
  const labels = new Labels(context, picture)
  for (const note of NOTES) {
    context.save()
    note(context, picture, labels)
    context.restore()
  }
  labels.write(context)
}
