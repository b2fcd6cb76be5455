import type { GasValues } from '../../experiment/recording/lines/gasLines'

/** After an average whose run is too short to give it a standard error. */
export const UNSURE = '± ?'

export const UNSURE_MEANS = `${UNSURE} needs a longer run`

/** To end the caption of a table of averages. */
export const unsureNote = (columns: readonly { values: GasValues }[]): string =>
  columns.some(({ values }) => Object.values(values).some((estimate) => estimate?.isUnsure))
    ? `; ${UNSURE_MEANS}`
    : ''
