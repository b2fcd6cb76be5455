/** From a line that begins so, notes give the answers. The examples' do, and so can a teacher's, with or without Markdown's marks. */
const ANSWERS = /^[ \t#*_]*(what to expect|answers?|solutions?)[ \t*_]*(:|$)/im

/** While results are hidden, only the task may be shown. */
export function splitNotes(notes: string): { task: string; answers: string } {
  const at = notes.search(ANSWERS)
  return at < 0 ? { task: notes, answers: '' } : { task: notes.slice(0, at).trim(), answers: notes.slice(at) }
}
