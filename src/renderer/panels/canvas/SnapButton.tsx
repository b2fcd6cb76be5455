import { Magnet } from 'lucide-react'
import { snapCommand } from '../../commands/tools'
import { CommandButton } from '../../ui/CommandButton'

export const SnapButton = () => (
  <CommandButton command={snapCommand} icon={Magnet} tooltip="Snap to the grid, to touching and into line" />
)
