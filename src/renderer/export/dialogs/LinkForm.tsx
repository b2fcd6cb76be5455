import { useEffect, useState } from 'react'
import { isTeachers } from '../../../experiment/assignment/assignment'
import { siteAddress } from '../../../host/link'
import { makeLink } from '../../files/sharing'
import { Checkbox } from '../../ui/Checkbox'
import { DraftField } from '../../ui/DraftField'
import { useStore, useWorkspace } from '../../ui/useWorkspace'

/** In characters: the most that a QR code holds. */
const MOST_IN_QR_CODE = 2953

interface Made {
  readonly status: string
  readonly link?: string
  readonly qrCode?: string
}

const WORKING: Made = { status: 'Making the link…' }

export function LinkForm() {
  const { app, document } = useWorkspace()
  const preferred = useStore(app.preferences).site
  const site = app.host.site ?? preferred
  const { experiment } = useStore(document)
  const { runs, sweeps } = experiment
  const [withWork, setWithWork] = useState(true)

  function keepSite(typed: string) {
    const site = siteAddress(typed)
    if (!site) return 'Type a web address, such as https://school.example/carom/.'
    app.preferences.set({ site })
  }

  return (
    <>
      {!site && (
        <p>
          A link opens the experiment on a site that has Carom. “In a browser”, in the user guide, says how to
          have one. A web page needs none.
        </p>
      )}
      {!app.host.site && (
        <DraftField
          label="Address of your Carom site"
          placeholder="https://"
          text={site}
          onCommit={keepSite}
        />
      )}
      {runs.length + sweeps.length > 0 && !isTeachers(experiment) && (
        <Checkbox label="With the lab sheet and sweeps" checked={withWork} onChange={setWithWork} />
      )}
      {site && <CopiedLink key={`${site} ${withWork}`} site={site} withWork={withWork} />}
    </>
  )
}

function CopiedLink({ site, withWork }: { site: string; withWork: boolean }) {
  const workspace = useWorkspace()
  const [{ status, link, qrCode }, setMade] = useState(WORKING)
  useEffect(() => {
    const control = new AbortController()
    const making = makeLink(workspace, site, withWork, control.signal)
    void describe(making, workspace.app.host.copyText(making))
      .catch(({ message }: Error) => ({ status: message }))
      .then(setMade)
    return () => control.abort()
  }, [workspace, site, withWork])
  return (
    <>
      <p role="status">{status}</p>
      {link && (
        <output className="one-line export-link" aria-label="Link" aria-live="off">
          {link}
        </output>
      )}
      {qrCode && <img className="export-qr-code" src={qrCode} alt="QR code" />}
    </>
  )
}

async function describe(making: Promise<string>, copying: Promise<void>): Promise<Made> {
  const status = await copying.then(
    () => 'Copied.',
    () => 'It could not be copied, so copy it from here.'
  )
  const link = await making
  if (link.length > MOST_IN_QR_CODE)
    return {
      link,
      status: `${status} It is too long for a QR code, and some mail and chat programs may cut it short.`
    }
  const { generate } = await import('lean-qr')
  return { link, status, qrCode: generate(link).toDataURL({ on: [0, 0, 0], off: [255, 255, 255] }) }
}
