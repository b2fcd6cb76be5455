export function openTab(address = ''): Window {
  const tab = open(address)
  if (!tab) throw new Error('The browser did not let Carom open a tab. Allow pop-ups for this page.')
  return tab
}
