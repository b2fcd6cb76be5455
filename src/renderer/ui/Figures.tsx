import type { ComponentProps, ReactNode } from 'react'

interface TableProps {
  label?: string
  caption?: string
  /** What stands over the rows' labels. */
  corner?: ReactNode
  headings: readonly string[]
  rows: readonly { readonly label: ReactNode; readonly cells: readonly ReactNode[]; readonly hint?: string }[]
}

/** A small table, with a heading for each column and each row. */
export const FigureTable = ({ label, caption, corner, headings, rows }: TableProps) => (
  <table aria-label={label}>
    {caption && <caption>{caption}</caption>}
    <thead>
      <tr>
        <td>{corner}</td>
        {headings.map((heading, at) => (
          <th key={at} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ label, cells, hint }, row) => (
        <tr key={row} title={hint}>
          <th scope="row">{label}</th>
          {cells.map((cell, at) => (
            <td key={at}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
)

export type Fact = readonly [name: string, value: ReactNode, hint?: string]

export const Facts = ({ facts, ...list }: { facts: readonly Fact[] } & ComponentProps<'dl'>) => (
  <dl {...list}>
    {facts.map(([name, value, hint], at) => (
      <div key={at} title={hint}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
)
