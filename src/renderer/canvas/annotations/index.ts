import type { Painter } from '../picture'
import { annotateActingWalls, annotateRegions } from './actingWalls'
import { annotateCentreOfMass } from './centreOfMass'
import { annotateCollision } from './collision'
import { annotateDetails } from './details'
import { annotateForces } from './forces'
import { Labels } from './labels'
import { annotateMeasurement } from './measurement'
import { annotateMomentumDiagram } from './momentumDiagram'
import { annotatePreview } from './preview'
import { annotateSignposts } from './signposts'
import { annotateSolverStep } from './solverStep'
import { annotateSpeedKey } from './speedKey'
import { annotateRolling } from './spin'
import { annotateStarts } from './starts'
import { annotateSwing } from './swing'

/** From the back to the front. */
const ANNOTATIONS = [
  annotateRegions,
  annotateActingWalls,
  annotateStarts,
  annotateSwing,
  annotateRolling,
  annotatePreview,
  annotateSolverStep,
  annotateCollision,
  annotateDetails,
  annotateForces,
  annotateCentreOfMass,
  annotateMeasurement,
  annotateMomentumDiagram,
  annotateSpeedKey,
  annotateSignposts
]

/** All that carries a label. They are drawn together, so that each label can keep clear of all of them. */
export const paintAnnotations: Painter = (context, picture) => {
  const labels = new Labels(picture)
  for (const annotate of ANNOTATIONS) {
    context.save()
    annotate(context, picture, labels)
    context.restore()
  }
  labels.write(context, picture)
}
