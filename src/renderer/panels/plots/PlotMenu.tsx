import { ChevronDown } from 'lucide-react'
import { withUnitInBrackets } from '../../../experiment/wording'
import type { Command } from '../../commands/command'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'

/** A plot's title, which chooses what is plotted. */
export const PlotMenu = ({
  title,
  unit,
  plots
}: {
  title: string
  unit: string
  plots: readonly Command[]
}) => (
  <h3>
    <Menu label="Plot" sections={[plots]}>
      <Button
        label={withUnitInBrackets({ label: title, unit })}
        icon={ChevronDown}
        className="plot-menu"
        tooltip="Choose what to plot"
      />
    </Menu>
  </h3>
)
