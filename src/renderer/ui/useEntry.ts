import { use, useEffect, useLayoutEffect, useState } from 'react'
import { useStore } from 'zustand'
import { Entry, type Field } from '../state/editing/entries'
import { InForm } from './Form'

/** A field's entry, with what that holds. It may begin with something `typed`. */
export function useEntry(described: Field, typed?: string) {
  const field = { ...described, isInForm: use(InForm) }
  const [entry] = useState(() => new Entry(field, typed))
  useLayoutEffect(() => entry.follow(field))
  useEffect(() => entry.open(), [entry])
  return { entry, ...useStore(entry.store) }
}
