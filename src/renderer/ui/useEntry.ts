import { use, useEffect, useLayoutEffect, useMemo } from 'react'
import { Entry, type Field } from '../state/editing/entries'
import { InForm } from './Form'
import { useStore, useWorkspace } from './useWorkspace'

/** A field's entry, with what that holds. It may begin with something `typed`. */
export function useEntry(described: Field, typed?: string) {
  const field = { ...described, isInForm: use(InForm) }
  const { entries } = useWorkspace()
  // eslint-disable-next-line react-hooks/exhaustive-deps -- What was typed for one document is not kept for the next.
  const entry = useMemo(() => new Entry(entries, field, typed), [entries])
  useLayoutEffect(() => entry.follow(field))
  useEffect(() => entry.open(), [entry])
  return { entry, ...useStore(entry) }
}
