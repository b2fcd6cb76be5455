const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'It is a folder, not a file.',
  EEXIST: 'It already exists. Choose another name, or remove it first.',
  EACCES: 'You do not have permission.',
  EPERM: 'You do not have permission.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'The file is larger than this disk allows.',
  EIO: 'The disk could not be read or written.',
  ELOOP: 'Its links lead in a circle.',
  EBUSY: 'Another program is using it.',
  ENAMETOOLONG: 'The name is too long.'
}

/** A browser's names for the same faults. */
const CODES: Record<string, string> = {
  NotFoundError: 'ENOENT',
  NotAllowedError: 'EACCES',
  NoModificationAllowedError: 'EACCES',
  NotReadableError: 'EIO',
  QuotaExceededError: 'ENOSPC'
}

/** Why a file could not be read or written, in the user's words. */
export function diskProblem(error: unknown): string {
  const { name, code = '', message } = error as Error & { code?: string }
  return REASONS[CODES[name] ?? code] ?? message
}
