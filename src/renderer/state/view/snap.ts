import { persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

/** Whether dragged points are drawn to the grid and to other objects. */
export const snapStore = createStore<{ readonly snap: boolean }>()(
  persist((): { snap: boolean } => ({ snap: true }), { name: 'snap' })
)
