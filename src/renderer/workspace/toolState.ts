import type { Box } from '../../experiment/edits/bounds'
import type { Circle, Segment } from '../../experiment/edits/geometry'
import type { ObjectRef } from '../../experiment/edits/objects'
import type { Link } from '../../experiment/experiment'
import type { FixedList } from '../../experiment/setup/kinds'
import type { Vector } from '../../physics/vector'
import type { Seeing } from '../run/sight'
import type { DocumentState } from '../state/document'
import { partOf, Store } from '../state/store'
import type { ScreenPoint } from '../state/view/camera'

export interface Pointer {
  readonly screen: ScreenPoint
  readonly world: Vector
  readonly shift: boolean
  /** Alt is held, which turns snapping off. */
  readonly alt?: boolean
  /** A finger, which covers more than a cursor does. */
  readonly touch?: boolean
}

/** Why a point snapped: the lines that it shares with other objects, and where it touches them. */
export interface Guides {
  readonly lines: readonly Segment[]
  readonly touches: readonly Vector[]
}

/** What a tool shows of what it is doing, or would do. */
export interface Feedback {
  readonly cursor?: string
  readonly hovered?: ObjectRef
  readonly readout?: { readonly text: string; readonly at: ScreenPoint }
  /** The outline of a ball or a peg about to be placed. */
  readonly ghost?: Circle
  readonly box?: Box
  readonly guides?: Guides
  /** The point that a press would take, or that the arrow keys are steering. */
  readonly mark?: Vector
}

/** What follows from one press. */
export interface Press {
  /** Names the undo step that begins when the pointer starts to drag. */
  readonly gesture?: string
  drag(pointer: Pointer): Feedback
  release?(dragged: boolean): void
  /** Puts back what the press changed outside the document. */
  cancel?(): void
}

/** The tool that adds an object goes by the name of its list, or by its kind of link. */
export type ToolName = 'select' | 'balls' | FixedList | Link['kind'] | 'fill' | 'measure'

type Pointing =
  | { readonly name: 'idle' }
  | { readonly name: 'pointing'; readonly press: Press; readonly from: Pointer }
  | { readonly name: 'dragging'; readonly press: Press }

/** The handles, as the keyboard takes hold of them. */
export type Grip = 'position' | 'velocity' | 'radius' | 'from' | 'to' | 'drive'

interface InHand {
  readonly tool: ToolName
  readonly feedback: Feedback
  /** What Fill will fill. Absent for the whole arena. */
  readonly region?: Box
  readonly measurement?: Segment
  /** What the arrow keys change of the selection. */
  readonly grip: Grip
  /** Where a tool acts, once the keys have moved it. */
  readonly cursor?: Vector
  /** What the last key did, for a screen reader. */
  readonly said?: string
  /** Pulling at something that the run has moved offers Rewind and Start from here, until the run is back at its start. */
  readonly offersRewind?: boolean
}

/** The tool in hand, and what the pointer and the keys are doing with it. */
export class ToolState extends Store<InHand> {
  pointing: Pointing = { name: 'idle' }

  constructor(private readonly seeing: Seeing) {
    super({ tool: 'select', feedback: {}, grip: 'position' })
    seeing.selection.subscribe(() => this.set({ grip: 'position' }))
    partOf(seeing.results, ({ frame }) => frame).subscribe(() => {
      const { tool, feedback } = this.state
      // What the pointer was over may have moved on.
      if (tool === 'select' && !this.isPressed && (feedback.readout || feedback.hovered)) this.show({})
      if (!seeing.results.state.frame) this.set({ offersRewind: false })
    })
  }

  get isPressed(): boolean {
    return this.pointing.name !== 'idle'
  }

  /** The simple view has balls and a ruler. A student's set-up is locked, so they have only the ruler. */
  offers(tool: ToolName): boolean {
    const { view, handIn } = this.seeing.document.experiment
    return ['select', 'measure'].includes(tool) || (!handIn && (!view.simple || tool === 'balls'))
  }

  choose(tool: ToolName): void {
    this.set({ tool, feedback: {}, region: undefined, measurement: undefined })
  }

  show(feedback: Feedback): void {
    this.set({ feedback })
  }

  /** Puts back whatever the press under way has changed. Returns whether there was one. */
  cancelPress(): boolean {
    const { pointing } = this
    if (pointing.name === 'idle') return false
    this.pointing = { name: 'idle' }
    this.seeing.document.cancelGesture()
    pointing.press.cancel?.()
    this.show({})
    return true
  }

  follow(before: DocumentState): void {
    const { document } = this.seeing
    if (!this.offers(this.state.tool)) this.choose('select')
    // A key such as Delete or Undo can take away what the pointer is holding.
    const isFromOutside =
      !document.state.gesture && (before.gesture || document.isEditedSince(before.experiment))
    if (isFromOutside && !this.cancelPress()) this.show({})
  }
}
