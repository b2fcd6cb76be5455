import { Gauge } from 'lucide-react'
import { speeds } from '../../run/run'
import { Button } from '../../ui/Button'
import { formatShort } from '../../numbers/formatNumber'
import { Menu } from '../../ui/Menu'
import { usePlayback, useWorkspace } from '../../ui/useWorkspace'

const describe = (speed: number) => `${formatShort(speed, 2)}×`

export function SpeedMenu() {
  const { run } = useWorkspace()
  const { speed, suitedSpeed, realSpeed, playing } = usePlayback()
  const choices = speeds(suitedSpeed).map((offered) => ({
    id: `speed-${offered}`,
    label:
      describe(offered) +
      (offered === 1 ? ' (real time)' : offered === suitedSpeed ? ' (suits this scene)' : ''),
    checked: () => offered === speed,
    run: () => run.setSpeed(offered)
  }))
  return (
    <>
      <Menu label="Speed" sections={[choices.reverse()]}>
        <Button
          label={describe(speed)}
          aria-label={`Speed: ${describe(speed)}`}
          tooltip="Speed"
          icon={Gauge}
          className="speed"
        />
      </Menu>
      {playing && realSpeed !== undefined && (
        <span className="flag real-speed" title="This scene takes more computing than that speed allows.">
          really {describe(realSpeed)}
        </span>
      )}
    </>
  )
}
