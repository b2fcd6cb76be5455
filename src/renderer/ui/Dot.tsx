import { cssColor } from '../state/colors'

/** A ball's colour, to stand before its name. */
export const Dot = ({ color }: { color: string }) => (
  <span className="dot" style={{ background: cssColor(color) }} />
)
