import { createContext, type ComponentProps } from 'react'

export const InForm = createContext(false)

/** Fields that only a button acts on. A button in it that has `data-cancels` takes back what they refused. */
export const Form = (props: ComponentProps<'div'>) => (
  <InForm value>
    <div data-form {...props} />
  </InForm>
)
