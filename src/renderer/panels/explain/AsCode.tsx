import { Copy } from 'lucide-react'
import { useState } from 'react'
import { LANGUAGES, sampleCode, type Language } from '../../../experiment/code/samples'
import { runCommand } from '../../commands/table'
import type { Notation } from '../../state/preferences'
import { Button } from '../../ui/Button'
import { Fold } from '../../ui/Fold'
import { Segmented } from '../../ui/Segmented'
import { useWorkspace } from '../../ui/useWorkspace'
import './AsCode.css'

/** The worked solution's method, to take into a game. */
export function AsCode({ notation }: { notation: Notation }) {
  const workspace = useWorkspace()
  const [language, setLanguage] = useState<Language>('javascript')
  const code = sampleCode(notation, language)
  async function run() {
    await workspace.app.host.copyText(Promise.resolve(code))
    workspace.notices.say(`Copied, as ${LANGUAGES[language]}.`)
  }
  return (
    <Fold title="As code" summary="JavaScript, Python or C#">
      <div className="explain-tools">
        <Segmented label="Language" options={LANGUAGES} value={language} onChange={setLanguage} />
        <Button
          label="Copy code"
          icon={Copy}
          iconOnly
          onPress={() => void runCommand(workspace, { id: 'copyCode', label: 'Copy code', run })}
        />
      </div>
      <pre className="as-code" role="region" aria-label="This method as code" tabIndex={0}>
        {code}
      </pre>
    </Fold>
  )
}
