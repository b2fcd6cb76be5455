import type { ComponentType } from 'react'
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components'
import type { Experiment } from '../../experiment/experiment'
import './Tabs.css'

export interface TabEntry {
  readonly id: string
  readonly label: string
  readonly Content: ComponentType
  /** Left out of the simple view. */
  readonly advanced?: boolean
  /** Whether an experiment has anything for it. By default every one has. */
  isFor?(experiment: Experiment): boolean
}

interface Props {
  label: string
  tabs: readonly TabEntry[]
  selected: string
  onSelect(id: string): void
}

export function Tabs({ label, tabs, selected, onSelect }: Props) {
  return (
    <AriaTabs className="tabs" selectedKey={selected} onSelectionChange={(key) => onSelect(String(key))}>
      <TabList className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab className="tab" key={tab.id} id={tab.id}>
            <span>{tab.label}</span>
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ id, Content }) => (
        <TabPanel className="tab-panel" key={id} id={id}>
          <Content />
        </TabPanel>
      ))}
    </AriaTabs>
  )
}
