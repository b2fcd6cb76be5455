import { Layers } from 'lucide-react'
import { showCommands } from '../../commands/show'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'

export const ShowMenu = () => (
  <Menu label="Show" sections={showCommands.sections}>
    <Button label="Show" icon={Layers} tooltip="Choose what the canvas draws" />
  </Menu>
)
