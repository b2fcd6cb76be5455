import { useId, type ReactNode } from 'react'
import { Dot } from './Dot'
import './Section.css'

interface Props {
  title: string
  /** A dot of this colour stands before the title. */
  color?: string
  /** What follows the title on its line. */
  aside?: ReactNode
  children?: ReactNode
}

/** A titled part of the side panel. */
export function Section({ title, color, aside, children }: Props) {
  const id = useId()
  return (
    <section className="stack panel-section" aria-labelledby={id}>
      <header className="row">
        <h2 className="one-line" id={id}>
          {color && <Dot color={color} />}
          {title}
        </h2>
        {aside}
      </header>
      {children}
    </section>
  )
}
