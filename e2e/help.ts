/** Opens Help as a user would, and gives its page. */
export async function openHelp(app, open = () => app.clickMenu('userGuide')) {
  const [help] = await Promise.all([app.electron.waitForEvent('window'), open()])
  await help.waitForURL('app://help/*')
  return help
}
